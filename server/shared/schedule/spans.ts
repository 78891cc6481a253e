// Half-open ranges on a number line: 09:00-11:00 and 11:00-13:00 do not overlap.
import { addDays, daysBetween, minutesOf, timeAt, type LocalDate, type LocalTime } from '../calendar';

export interface Span {
  start: number;
  end: number;
}

/** A range as it is written on the school's calendar and clock. */
export interface Period {
  date: LocalDate;
  startTime: LocalTime;
  endDate: LocalDate;
  endTime: LocalTime;
}

export const DAY_MINUTES = 24 * 60;
const EPOCH: LocalDate = '1900-01-01';

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Counts minutes on the wall clock, on which every day has 24 hours. */
export const wallMinute = (date: LocalDate, time: LocalTime = '00:00'): number =>
  daysBetween(EPOCH, date) * DAY_MINUTES + minutesOf(time);

export function spanOf(period: Period): Span {
  return { start: wallMinute(period.date, period.startTime), end: wallMinute(period.endDate, period.endTime) };
}

export function periodOf({ start, end }: Span): Period {
  return {
    date: addDays(EPOCH, Math.floor(start / DAY_MINUTES)),
    startTime: timeAt(start % DAY_MINUTES),
    endDate: addDays(EPOCH, Math.floor(end / DAY_MINUTES)),
    endTime: timeAt(end % DAY_MINUTES),
  };
}

/** A period that ends at midnight does not touch the day that begins then. */
export function touchesDays(period: Period, from: LocalDate, to: LocalDate): boolean {
  return period.date <= to && (period.endDate > from || (period.endDate === from && period.endTime > '00:00'));
}

/** The part of a period that falls on one day, in minutes from its midnight. */
export function partOn(period: Period, date: LocalDate): Span | null {
  if (!touchesDays(period, date, date)) return null;
  return {
    start: period.date === date ? minutesOf(period.startTime) : 0,
    end: period.endDate === date ? minutesOf(period.endTime) : DAY_MINUTES,
  };
}

/** The same clock times, starting on another day. */
export function movedTo(period: Period, date: LocalDate): Period {
  const endDate = addDays(date, daysBetween(period.date, period.endDate));
  return { date, startTime: period.startTime, endDate, endTime: period.endTime };
}

export const samePeriod = (a: Period, b: Period): boolean =>
  a.date === b.date && a.startTime === b.startTime && a.endDate === b.endDate && a.endTime === b.endTime;
