import { hash, verify } from '@node-rs/argon2';
import { newSecret } from './secrets';

// The library's default algorithm is argon2id; these are OWASP's minimum costs for it.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** Does the same work when there is no password to compare, so that timing does not reveal who is enrolled. */
export async function passwordMatches(stored: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(newSecret());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}
