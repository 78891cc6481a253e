import { z } from 'zod';
import { field } from '../../platform/validation';
import { MAX_CANCELLED_AT_ONCE, MAX_NOTE_LENGTH } from '../../shared/schedule/bookings';
import { ACTIVITY_TYPES, CANCEL_REASONS, WEEKDAYS } from '../../shared/vocabulary';

const details = {
  endDate: field.date.nullish(),
  aircraftId: field.id.nullish(),
  instructorId: field.id.nullish(),
  studentId: field.id.nullish(),
  pilotId: field.id.nullish(),
  guestName: field.text(100).nullish(),
  note: field.text(MAX_NOTE_LENGTH).nullish(),
  overrideReason: field.text(500).nullish(),
};

export const createInput = z.object({
  ...details,
  type: z.enum(ACTIVITY_TYPES),
  date: field.date,
  startTime: field.time,
  endTime: field.time,
  repeat: z
    .object({ days: z.array(z.enum(WEEKDAYS)).max(7), until: field.date, skipConflicts: z.boolean().nullish() })
    .nullish(),
});
export type CreateInput = z.output<typeof createInput>;

export const updateInput = z.object({
  ...details,
  id: field.id,
  expectedVersion: z.number().int(),
  type: z.enum(ACTIVITY_TYPES).nullish(),
  date: field.date.nullish(),
  startTime: field.time.nullish(),
  endTime: field.time.nullish(),
});
export type UpdateInput = z.output<typeof updateInput>;

const reason = z.enum(CANCEL_REASONS).nullish();
export const cancelInput = z.object({ id: field.id, allFuture: z.boolean().nullish(), reason });
export const cancelManyInput = z.object({ ids: z.array(field.id).min(1).max(MAX_CANCELLED_AT_ONCE), reason });

export interface BookingOptions {
  /** False for imports and the sample school, which tell nobody. */
  mail?: boolean;
}
