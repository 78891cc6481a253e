import { datesBetween, minutesOf, timeAt, weekdayOf, type LocalDate, type LocalTime } from '../calendar';
import type { ActivityType, BookingStatus, Weekday } from '../vocabulary';
import type { Span } from './spans';

export const MAX_BOOKING_DAYS = 31;
export const MAX_REPEAT_WEEKS = 26;
export const MAX_SCHEDULE_DAYS = 62;
export const MAX_CANCELLED_AT_ONCE = 200;
export const MAX_NOTE_LENGTH = 1000;

/** The hours that the grid always shows and in which free slots are offered, in minutes from midnight. */
export const OPENING_HOURS: Span = { start: 7 * 60, end: 23 * 60 };
export const SLOT_MINUTES = 30;
export const DEFAULT_MINUTES = 120;
export const DEFAULT_START_TIME: LocalTime = '07:00';

export const endTimeAfter = (startTime: LocalTime, minutes: number): LocalTime =>
  timeAt(Math.min(minutesOf(startTime) + minutes, minutesOf('23:59')));
export const defaultEndTime = (startTime: LocalTime): LocalTime => endTimeAfter(startTime, DEFAULT_MINUTES);

export const PARTY_FIELDS = ['aircraftId', 'instructorId', 'studentId', 'pilotId', 'guestName'] as const;
export type PartyField = (typeof PARTY_FIELDS)[number];
export type Parties = Record<PartyField, string | null>;

/** What each type of booking names. A field that is not listed does not apply to it. */
export const PARTIES_BY_TYPE: Record<ActivityType, Partial<Record<PartyField, 'required' | 'optional'>>> = {
  TRAINING: { aircraftId: 'required', instructorId: 'required', studentId: 'required' },
  SOLO: { aircraftId: 'required', instructorId: 'required', studentId: 'required' },
  DISCOVERY: { aircraftId: 'required', instructorId: 'required', guestName: 'required' },
  CHECKOUT: { aircraftId: 'required', instructorId: 'required', pilotId: 'required' },
  RENTAL: { aircraftId: 'required', pilotId: 'required' },
  CHECKRIDE: { aircraftId: 'required', instructorId: 'optional', studentId: 'required' },
  MAINTENANCE: { aircraftId: 'required', instructorId: 'optional' },
  RELOCATION: { aircraftId: 'required', instructorId: 'optional' },
  GROUND: { instructorId: 'required', studentId: 'optional' },
};

/** Empties the fields that do not apply to the type. */
export function partiesFor(type: ActivityType, given: Partial<Parties>): Parties {
  const kept = (field: PartyField): string | null => (PARTIES_BY_TYPE[type][field] && given[field]) || null;
  return {
    aircraftId: kept('aircraftId'),
    instructorId: kept('instructorId'),
    studentId: kept('studentId'),
    pilotId: kept('pilotId'),
    guestName: kept('guestName'),
  };
}

export function missingParties(type: ActivityType, parties: Parties): PartyField[] {
  return PARTY_FIELDS.filter((field) => PARTIES_BY_TYPE[type][field] === 'required' && !parties[field]);
}

export type ResourceField = Exclude<PartyField, 'guestName'>;
export type Crew = Record<Exclude<ResourceField, 'aircraftId'>, string | null>;

/** The aircraft and people that a booking occupies. A solo leaves its instructor free. */
export function heldResources(booking: Parties & { type: ActivityType }): { field: ResourceField; id: string }[] {
  return (['aircraftId', 'instructorId', 'studentId', 'pilotId'] as const).flatMap((field) => {
    const id = booking[field];
    return id && !(field === 'instructorId' && booking.type === 'SOLO') ? [{ field, id }] : [];
  });
}

export function peopleOn(booking: Crew): string[] {
  return [booking.instructorId, booking.studentId, booking.pilotId].filter((id) => id !== null);
}

export const OPEN_STATUSES = ['SCHEDULED', 'RECURRING'] as const satisfies BookingStatus[];
/** Neither completed nor cancelled. */
export const isOpen = (status: BookingStatus): boolean => status === 'SCHEDULED' || status === 'RECURRING';

/** The last day is included, and the first counts only if its weekday is listed. */
export function repeatDates(first: LocalDate, days: readonly Weekday[], until: LocalDate): LocalDate[] {
  return datesBetween(first, until).filter((date) => days.includes(weekdayOf(date)));
}

/** What a student may book without the office, where the school allows it. */
export function selfBookableTypes(isPilot: boolean): ActivityType[] {
  return isPilot ? ['TRAINING', 'SOLO', 'GROUND', 'RENTAL'] : ['TRAINING', 'SOLO', 'GROUND'];
}
