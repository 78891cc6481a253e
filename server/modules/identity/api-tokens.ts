import { createHash, randomBytes } from 'node:crypto';
import { newId } from '../../platform/ids';
import type { Write } from '../../platform/write';

export const API_TOKEN_PREFIX = 'runup_';

/** Secrets here are long and random, so a fast hash protects them as well as a slow one would. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** Returns the token, which is stored only as a hash. */
export async function issueApiToken(
  w: Write,
  token: { personId: string; name: string; canWrite: boolean },
): Promise<string> {
  const secret = API_TOKEN_PREFIX + randomBytes(32).toString('base64url');
  await w.tx.apiToken.create({ data: { ...token, id: newId('ApiToken'), hash: hashSecret(secret), createdAt: w.now } });
  return secret;
}
