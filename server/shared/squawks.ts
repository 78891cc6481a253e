import { MEGABYTE, type FileLimits } from './files';

/** In order of urgency. */
export const SQUAWK_STATUSES = ['GROUNDED', 'OPEN', 'DEFERRED', 'RESOLVED'] as const;
export type SquawkStatus = (typeof SQUAWK_STATUSES)[number];
export type SquawkDecision = Exclude<SquawkStatus, 'OPEN'>;

export const MAX_SQUAWK_LENGTH = 1000;
export const SQUAWK_PHOTO_LIMITS: FileLimits = { maxBytes: 15 * MEGABYTE, maxFiles: 5, imagesOnly: true };
