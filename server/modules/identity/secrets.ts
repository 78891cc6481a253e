import { createHash, randomBytes, randomInt } from 'node:crypto';

/** 256 random bits: too many to guess, so a fast hash is enough to store it by. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function hashOf(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex');
}

export function newSixDigitCode(): string {
  return String(randomInt(1_000_000)).padStart(6, '0');
}

// Crockford's base 32, which has no letters that look like digits.
const READABLE = '0123456789abcdefghjkmnpqrstvwxyz';

/** 120 bits, in groups that are easy to copy by hand. */
export function newRecoveryCode(): string {
  const group = (): string => Array.from({ length: 6 }, () => READABLE[randomInt(READABLE.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

export function recoveryCodeHash(accountId: string, code: string): string {
  return hashOf(accountId, code.toLowerCase().replace(/[\s-]/g, ''));
}
