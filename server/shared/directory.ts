// The directory's thresholds and its rule for names.
import type { Cents, Hundredths } from './units';

export type Attention = 'NONE' | 'WARNING' | 'CRITICAL';

const NEW_FOR_MS = 5 * 86_400_000;

export function attentionForDaysLeft(daysLeft: number): Attention {
  if (daysLeft <= 10) return 'CRITICAL';
  return daysLeft <= 30 ? 'WARNING' : 'NONE';
}

export function attentionForHoursLeft(hoursLeft: Hundredths): Attention {
  if (hoursLeft < 0) return 'CRITICAL';
  return hoursLeft <= 5_00 ? 'WARNING' : 'NONE';
}

export function attentionForBalance(balance: Cents): Attention {
  if (balance > 2000_00) return 'CRITICAL';
  return balance > 0 ? 'WARNING' : 'NONE';
}

export const isRecentlyAdded = (createdAt: Date, now: Date): boolean =>
  now.getTime() - createdAt.getTime() <= NEW_FOR_MS;

export const MAX_NAME_LENGTH = 100;

export const tidyName = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Two or more letters of any script, with spaces, hyphens, apostrophes, full stops and middle dots. */
export function isPersonName(name: string): boolean {
  if (name.length > MAX_NAME_LENGTH) return false;
  return /^[\p{L}\p{M} '’.·・-]+$/u.test(name) && (name.match(/\p{L}/gu)?.length ?? 0) >= 2;
}
