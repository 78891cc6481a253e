import type { Booking } from '../../../platform/database/client';
import { refuse } from '../../../platform/refusal';
import type { Write } from '../../../platform/write';
import { heldResources } from '../../../shared/schedule/bookings';
import { messages } from '../messages';
import { loadNames } from '../names';
import { seesBooking } from '../policy';

export async function requireBooking(w: Write, id: string, field = 'id'): Promise<Booking> {
  const booking = await w.tx.booking.findUnique({ where: { id } });
  return booking && seesBooking(w.actor, booking) ? booking : refuse('NOT_FOUND', field, messages.notFound);
}

/** The caller has checked, under the school's lock, that the time is free. */
export async function placeHolds(w: Write, bookings: Booking[]): Promise<void> {
  const data = bookings.flatMap((booking) =>
    heldResources(booking).map(({ id }) => ({
      bookingId: booking.id,
      resourceId: id,
      startsAt: booking.startsAt,
      endsAt: booking.releasedAt ?? booking.endsAt,
    })),
  );
  await w.tx.hold.createMany({ data: data.filter((hold) => hold.startsAt < hold.endsAt) });
}

export async function releaseHolds(w: Write, bookingIds: string[]): Promise<void> {
  await w.tx.hold.deleteMany({ where: { bookingId: { in: bookingIds } } });
}

export async function auditBooking(
  w: Write,
  operation: 'OVERRIDE' | 'DELETE',
  booking: Booking,
  reason?: string | null,
): Promise<void> {
  const { date, type, startTime, endDate, endTime } = booking;
  const { people, tailNumbers } = await loadNames(w.tx, [booking]);
  const nameOf = (id: string | null): string | undefined => people.get(id ?? '')?.name;
  w.audit({
    operation,
    recordType: 'BOOKING',
    recordId: booking.id,
    subject: {
      date,
      type,
      aircraft: tailNumbers.get(booking.aircraftId ?? ''),
      instructor: nameOf(booking.instructorId),
      student: nameOf(booking.studentId),
      pilot: nameOf(booking.pilotId) ?? booking.guestName,
    },
    [operation === 'DELETE' ? 'before' : 'after']: { date, startTime, endDate, endTime },
    reason,
  });
}
