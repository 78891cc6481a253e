// The change feed carries only ids. A booking that leaves its days also records which days those were,
// so that exactly the subscribers who were watching them are told.
import type { Booking } from '../../platform/database/client';
import type { Period } from '../../shared/schedule/spans';

const PREFIX = 'BookingLeft';

export interface Departure extends Period {
  bookingId: string;
}

export const departureId = (booking: Booking): string =>
  [PREFIX, booking.id, booking.date, booking.startTime, booking.endDate, booking.endTime].join('|');

export function departuresIn(ids: readonly string[]): Departure[] {
  return ids
    .filter((id) => id.startsWith(PREFIX))
    .map((id) => {
      const [, bookingId = '', date = '', startTime = '', endDate = '', endTime = ''] = id.split('|');
      return { bookingId, date, startTime, endDate, endTime };
    });
}
