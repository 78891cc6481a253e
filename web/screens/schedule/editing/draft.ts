// A draft is where a booking would go if the drag or the key presses ended now.
import { addDays, daysBetween, timeAt, type LocalDate } from '../../../../server/shared/calendar';
import { DEFAULT_START_TIME, defaultEndTime, SLOT_MINUTES } from '../../../../server/shared/schedule/bookings';
import {
  DAY_MINUTES,
  movedTo,
  periodOf,
  samePeriod,
  spanOf,
  wallMinute,
  type Period,
} from '../../../../server/shared/schedule/spans';
import type { Entry } from '../board';

/** A spot on the board. A cell of the week or month has no minute, and a column for a whole day no resource. */
export interface Point {
  date: LocalDate;
  resourceId: string | null;
  minute: number | null;
}

export interface Draft {
  /** Null for a booking that does not exist yet. */
  entry: Entry | null;
  period: Period;
  /** The aircraft or instructor whose row or column the draft started in, and the one it is in now. */
  fromResourceId: string | null;
  resourceId: string | null;
}

export type Edge = 'start' | 'end';

const SHORTEST_MINUTES = 15;
const slotOf = (minute: number): number => Math.floor(minute / SLOT_MINUTES) * SLOT_MINUTES;
export const isAircraft = (resourceId: string): boolean => resourceId.startsWith('Aircraft:');

export function draftOf(entry: Entry, resourceId: string | null): Draft {
  return { entry, period: periodOf(spanOf(entry)), fromResourceId: resourceId, resourceId };
}

/** A click proposes the default length. */
export function draftAt({ date, minute, resourceId }: Point): Draft {
  const startTime = minute === null ? DEFAULT_START_TIME : timeAt(slotOf(minute));
  const period = { date, startTime, endDate: date, endTime: defaultEndTime(startTime) };
  return { entry: null, period, fromResourceId: resourceId, resourceId };
}

/** A drag over empty space covers the slots, or the days, from one point to the other. */
export function draftBetween(anchor: Point, point: Point): Draft {
  const draft = draftAt(anchor);
  if (anchor.minute === null || point.minute === null) {
    const [date, endDate] = [anchor.date, point.date].sort() as [LocalDate, LocalDate];
    return { ...draft, period: { ...draft.period, date, endDate } };
  }
  const [a, b] = [slotOf(anchor.minute), slotOf(point.minute)];
  const midnight = wallMinute(anchor.date);
  return {
    ...draft,
    period: periodOf({ start: midnight + Math.min(a, b), end: midnight + Math.max(a, b) + SLOT_MINUTES }),
  };
}

/** Moves one edge, or both when none is named. A booking never shrinks to nothing. */
export function shifted(draft: Draft, minutes: number, edge?: Edge): Draft {
  const span = spanOf(draft.period);
  const room = Math.max(0, slotOf(span.end - span.start - SHORTEST_MINUTES));
  if (edge === 'start') span.start += Math.min(minutes, room);
  else if (edge === 'end') span.end += Math.max(minutes, -room);
  else [span.start, span.end] = [span.start + minutes, span.end + minutes];
  return { ...draft, period: periodOf(span) };
}

/** An aircraft is swapped only for an aircraft, and an instructor for an instructor. */
export function canStandIn({ entry, fromResourceId: from }: Draft, resourceId: string | null): boolean {
  if (!entry || from === resourceId) return true;
  if (from === null || resourceId === null || isAircraft(from) !== isAircraft(resourceId)) return false;
  return from === entry.aircraftId || from === entry.instructorId;
}

export function carried(draft: Draft, days: number, resourceId: string | null): Draft {
  return {
    ...draft,
    period: movedTo(draft.period, addDays(draft.period.date, days)),
    resourceId: canStandIn(draft, resourceId) ? resourceId : draft.resourceId,
  };
}

export function dragged(draft: Draft, anchor: Point, point: Point, edge?: Edge): Draft {
  const minutes = Math.round(((point.minute ?? 0) - (anchor.minute ?? 0)) / SLOT_MINUTES) * SLOT_MINUTES;
  const days = daysBetween(anchor.date, point.date);
  if (edge) return shifted(draft, minutes + days * DAY_MINUTES, edge);
  return carried(shifted(draft, minutes), days, point.resourceId);
}

export function changesNothing({ entry, period, fromResourceId, resourceId }: Draft): boolean {
  return entry !== null && samePeriod(entry, period) && fromResourceId === resourceId;
}
