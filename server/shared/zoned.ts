import { Temporal } from 'temporal-polyfill';
import type { LocalDate, LocalTime } from './calendar';

export interface WallClock {
  date: LocalDate;
  time: LocalTime;
}

export function wallClockAt(instant: Date, timeZone: string): WallClock {
  const text = Temporal.Instant.fromEpochMilliseconds(instant.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime()
    .toString();
  return { date: text.slice(0, 10), time: text.slice(11, 16) };
}

export const todayIn = (timeZone: string, now: Date): LocalDate => wallClockAt(now, timeZone).date;

/** Null when a clock change skips the time. A time that occurs twice means the first. */
export function instantOf(date: LocalDate, time: LocalTime, timeZone: string): Date | null {
  const wallClock = Temporal.PlainDateTime.from(`${date}T${time}`);
  const zoned = wallClock.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
  return zoned.toPlainDateTime().equals(wallClock) ? new Date(zoned.epochMilliseconds) : null;
}

/** For the edge of a range, which must exist: a skipped time moves forward by the length of the gap. */
export function boundaryOf(date: LocalDate, time: LocalTime, timeZone: string): Date {
  return new Date(Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(timeZone).epochMilliseconds);
}
