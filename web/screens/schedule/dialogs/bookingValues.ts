import { addDays, isLocalDate, isLocalTime, weekdayOf } from '../../../../server/shared/calendar';
import { missingParties, partiesFor, type Parties } from '../../../../server/shared/schedule/bookings';
import type { Period } from '../../../../server/shared/schedule/spans';
import type { ActivityType, Weekday } from '../../../../server/shared/vocabulary';
import type { Viewer } from '../../../app/viewer';
import { isAircraft, type Draft } from '../editing/draft';
import type { Filter } from '../filter';
import type { BookingCreateInput } from './__generated__/BookingFormCreateMutation.graphql';

export type Prefill = Period & Partial<Parties> & { type?: ActivityType | null; note?: string | null };

export interface BookingValues extends Period, Parties {
  type: ActivityType;
  endsLater: boolean;
  note: string;
  repeats: boolean;
  repeat: { days: Weekday[]; until: string; skipConflicts: boolean };
  overrideReason: string;
}

const DEFAULT_REPEAT_WEEKS = 8;

const onlyOne = (ids: string[]): string | undefined => (ids.length === 1 ? ids[0] : undefined);

/** The track that was pressed comes first, then what the filter singles out, then the viewer's own part. */
export function prefillFrom({ period, resourceId }: Draft, filter: Filter, viewer: Viewer): Prefill {
  const pressed = resourceId && { [isAircraft(resourceId) ? 'aircraftId' : 'instructorId']: resourceId };
  return {
    ...period,
    aircraftId: onlyOne(filter.aircraft),
    instructorId: onlyOne(filter.instructor) ?? (viewer.role === 'INSTRUCTOR' ? viewer.id : null),
    studentId: filter.student,
    pilotId: filter.student,
    ...pressed,
  };
}

export const defaultRepeat = (date: string): BookingValues['repeat'] =>
  isLocalDate(date)
    ? { days: [weekdayOf(date)], until: addDays(date, (DEFAULT_REPEAT_WEEKS - 1) * 7), skipConflicts: false }
    : { days: [], until: '', skipConflicts: false };

export function valuesFrom(prefill: Prefill, viewer: Viewer): BookingValues {
  const { date, startTime, endDate, endTime } = prefill;
  const self = viewer.can('schedule.book') ? null : viewer.id;
  return {
    ...{ date, startTime, endDate, endTime },
    type: prefill.type ?? 'TRAINING',
    aircraftId: prefill.aircraftId ?? null,
    instructorId: prefill.instructorId ?? null,
    studentId: self ?? prefill.studentId ?? null,
    pilotId: self ?? prefill.pilotId ?? null,
    guestName: prefill.guestName ?? '',
    endsLater: endDate !== date,
    note: prefill.note ?? '',
    repeats: false,
    repeat: defaultRepeat(date),
    overrideReason: '',
  };
}

/** What decides whether the time is free. */
export function slotFrom(values: BookingValues): BookingCreateInput {
  const { type, date, startTime, endTime } = values;
  const endDate = values.endsLater ? values.endDate : date;
  return {
    type,
    date,
    startTime,
    endDate,
    endTime,
    ...partiesFor(type, values),
    ...(values.repeats && { repeat: values.repeat }),
  };
}

export function inputFrom(values: BookingValues): BookingCreateInput {
  return { ...slotFrom(values), note: values.note, overrideReason: values.overrideReason };
}

/** Enough has been typed to ask the server about the time. */
function hasTimes(values: BookingValues): boolean {
  const dates = [
    values.date,
    ...(values.endsLater ? [values.endDate] : []),
    ...(values.repeats ? [values.repeat.until] : []),
  ];
  return dates.every(isLocalDate) && [values.startTime, values.endTime].every(isLocalTime);
}

export const isComplete = (values: BookingValues): boolean =>
  hasTimes(values) && missingParties(values.type, partiesFor(values.type, values)).length === 0;
