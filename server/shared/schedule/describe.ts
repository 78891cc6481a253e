import { addDays, daysBetween } from '../calendar';
import type { Period } from './spans';

/** "09:00–11:00". A period that ends on a later day says how much later: "22:00–06:00 +1". */
export function describeTimes(period: Period): string {
  const daysLater = daysBetween(period.date, period.endDate);
  return `${period.startTime}–${period.endTime}${daysLater > 0 ? ` +${daysLater}` : ''}`;
}

/** "2026-03-08 09:00–11:00", with each date written by `formatDate`. */
export function describePeriod(period: Period, formatDate: (date: string) => string = String): string {
  const start = `${formatDate(period.date)} ${period.startTime}`;
  if (period.endDate === period.date) return `${start}–${period.endTime}`;
  if (period.endTime === '00:00' && period.endDate === addDays(period.date, 1)) return `${start}–24:00`;
  return `${start} – ${formatDate(period.endDate)} ${period.endTime}`;
}
