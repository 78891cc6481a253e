// What saving and removing a log does to its booking. The flight log has authorized these already.
import type { Booking } from '../../../platform/database/client';
import type { Write } from '../../../platform/write';
import { heldResources, peopleOn } from '../../../shared/schedule/bookings';
import { markCancelled } from './cancel';
import { placeHolds, releaseHolds, requireBooking } from './records';

export interface Settlement {
  /** True for a late cancel or a no-show. */
  cancelled: boolean;
  /** When the logged flight ended. The booking's time is free from then, or from now if that is earlier. */
  endedAt?: Date;
}

async function isFree(w: Write, booking: Booking, until: Date): Promise<boolean> {
  const resourceId = { in: heldResources(booking).map(({ id }) => id) };
  const where = {
    resourceId,
    bookingId: { not: booking.id },
    endsAt: { gt: booking.startsAt },
    startsAt: { lt: until },
  };
  return (await w.tx.hold.count({ where })) === 0;
}

async function namesSomeoneArchived(w: Write, booking: Booking): Promise<boolean> {
  const archivedAt = { not: null };
  const people = await w.tx.person.count({ where: { id: { in: peopleOn(booking) }, archivedAt } });
  return people + (await w.tx.aircraft.count({ where: { id: booking.aircraftId ?? '', archivedAt } })) > 0;
}

async function restore(w: Write, booking: Booking, data: Pick<Booking, 'status' | 'releasedAt'>): Promise<Booking> {
  const restored = await w.tx.booking.update({
    where: { id: booking.id },
    data: { ...data, cancelReason: null, cancelledAt: null, cancelledById: null, version: { increment: 1 } },
  });
  await releaseHolds(w, [booking.id]);
  await placeHolds(w, [restored]);
  w.changed(booking.id);
  return restored;
}

async function leaveCancelled(w: Write, booking: Booking, reason: 'STUDENT' | 'OTHER'): Promise<Booking> {
  w.changed(booking.id);
  if (booking.status === 'CANCELLED') return booking;
  const [cancelled] = (await markCancelled(w, [booking], reason)) as [Booking];
  return cancelled;
}

export async function settleBooking(w: Write, bookingId: string, settlement: Settlement): Promise<Booking> {
  const booking = await requireBooking(w, bookingId, 'bookingId');
  if (settlement.cancelled) return leaveCancelled(w, booking, 'STUDENT');
  const ended = Math.min(w.now.getTime(), settlement.endedAt?.getTime() ?? Infinity, booking.endsAt.getTime());
  const wanted = new Date(Math.max(ended, booking.startsAt.getTime()));
  // A cancelled booking that flew after all may have lost its slot; it then completes holding nothing.
  const heldUntil = (await isFree(w, booking, wanted)) ? wanted : booking.startsAt;
  return restore(w, booking, { status: 'COMPLETED', releasedAt: heldUntil < booking.endsAt ? heldUntil : null });
}

export async function reopenBooking(w: Write, bookingId: string): Promise<Booking> {
  const booking = await requireBooking(w, bookingId, 'bookingId');
  const lost =
    !(await isFree(w, booking, booking.endsAt)) || (booking.endsAt > w.now && (await namesSomeoneArchived(w, booking)));
  if (lost) return leaveCancelled(w, booking, 'OTHER');
  return restore(w, booking, { status: booking.seriesId ? 'RECURRING' : 'SCHEDULED', releasedAt: null });
}
