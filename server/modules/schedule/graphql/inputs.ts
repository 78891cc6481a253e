import { builder } from '../../../graphql/builder';
import { ActivityTypeEnum, CancelReasonEnum, WeekdayEnum } from '../../../graphql/enums';

const OVERRIDE =
  'An admin’s or manager’s reason for booking despite unavailability or a readiness stop. It is recorded.';

const RepeatInput = builder.inputType('RepeatInput', {
  description: 'A weekly repeat at the same local clock time, for up to 26 weeks.',
  fields: (t) => ({
    days: t.field({
      type: [WeekdayEnum],
      required: true,
      description: 'The weekdays. The first date counts only if its weekday is listed.',
    }),
    until: t.field({ type: 'Date', required: true, description: 'The last day, included.' }),
    skipConflicts: t.boolean({ description: 'Save the dates that are free. Otherwise one clash saves nothing.' }),
  }),
});

export const BookingCreateInput = builder.inputType('BookingCreateInput', {
  description: 'A new booking. Its type decides which aircraft and people it needs.',
  fields: (t) => ({
    type: t.field({ type: ActivityTypeEnum, required: true, description: 'What it is for.' }),
    date: t.field({ type: 'Date', required: true, description: 'The day it starts.' }),
    startTime: t.field({ type: 'LocalTime', required: true, description: 'When it starts.' }),
    endTime: t.field({ type: 'LocalTime', required: true, description: 'When it ends.' }),
    endDate: t.field({ type: 'Date', description: 'The day it ends, at most 31 days on; the same day unless given.' }),
    aircraftId: t.id({ description: 'Required for every type but GROUND.' }),
    instructorId: t.id({
      description: 'Required for TRAINING, SOLO, DISCOVERY, CHECKOUT and GROUND; a RENTAL has none.',
    }),
    studentId: t.id({ description: 'Required for TRAINING, SOLO and CHECKRIDE; optional for GROUND.' }),
    pilotId: t.id({ description: 'Required for RENTAL and CHECKOUT: a student or an instructor.' }),
    guestName: t.string({ description: 'Required for DISCOVERY; at most 100 characters.' }),
    note: t.string({ description: 'At most 1,000 characters.' }),
    repeat: t.field({ type: RepeatInput, description: 'Makes a weekly series.' }),
    overrideReason: t.string({ description: OVERRIDE }),
  }),
});

export const BookingUpdateInput = builder.inputType('BookingUpdateInput', {
  description: 'Omitted fields stay as they are; changing date alone keeps the length. Null empties an optional field.',
  fields: (t) => ({
    id: t.id({ required: true, description: 'The booking.' }),
    expectedVersion: t.int({
      required: true,
      description: 'The version that this edit is based on; any other is STALE.',
    }),
    type: t.field({
      type: ActivityTypeEnum,
      description: 'A new type drops the people or aircraft that do not apply to it.',
    }),
    date: t.field({ type: 'Date', description: 'The day it starts.' }),
    startTime: t.field({ type: 'LocalTime', description: 'When it starts.' }),
    endTime: t.field({ type: 'LocalTime', description: 'When it ends.' }),
    endDate: t.field({ type: 'Date', description: 'The day it ends.' }),
    aircraftId: t.id({ description: 'The aircraft.' }),
    instructorId: t.id({ description: 'The instructor.' }),
    studentId: t.id({ description: 'The student.' }),
    pilotId: t.id({ description: 'The renter, or the pilot being checked out.' }),
    guestName: t.string({ description: 'The guest on a discovery flight.' }),
    note: t.string({ description: 'At most 1,000 characters.' }),
    overrideReason: t.string({ description: OVERRIDE }),
  }),
});

export const BookingCancelInput = builder.inputType('BookingCancelInput', {
  description: 'A cancellation.',
  fields: (t) => ({
    id: t.id({ required: true, description: 'The booking.' }),
    allFuture: t.boolean({ description: 'Also cancel the later bookings of its series.' }),
    reason: t.field({ type: CancelReasonEnum, description: 'OTHER unless given, or STUDENT when a student cancels.' }),
  }),
});

export const BookingsCancelInput = builder.inputType('BookingsCancelInput', {
  description: 'Several cancellations with one reason.',
  fields: (t) => ({
    ids: t.idList({ required: true, description: 'The bookings; at most 200.' }),
    reason: t.field({ type: CancelReasonEnum, description: 'OTHER unless given.' }),
  }),
});
