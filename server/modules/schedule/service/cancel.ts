import { authorize, forbid } from '../../../platform/actor';
import type { Booking } from '../../../platform/database/client';
import { refuse } from '../../../platform/refusal';
import { parse } from '../../../platform/validation';
import type { Write } from '../../../platform/write';
import { can } from '../../../shared/permissions';
import { isOpen, OPEN_STATUSES } from '../../../shared/schedule/bookings';
import type { CancelReason } from '../../../shared/vocabulary';
import { departureId } from '../departures';
import { cancelInput, cancelManyInput, type BookingOptions } from '../input';
import { announce } from '../mail/announce';
import { messages } from '../messages';
import { canCancel, isOwn, mayDeleteOn } from '../policy';
import { auditBooking, releaseHolds, requireBooking } from './records';

export async function markCancelled(w: Write, bookings: Booking[], cancelReason: CancelReason): Promise<Booking[]> {
  const ids = bookings.map(({ id }) => id);
  await releaseHolds(w, ids);
  const cancelled = await w.tx.booking.updateManyAndReturn({
    where: { id: { in: ids } },
    data: {
      status: 'CANCELLED',
      cancelReason,
      cancelledAt: w.now,
      cancelledById: w.actor.personId,
      releasedAt: null,
      version: { increment: 1 },
    },
  });
  w.changed(...ids);
  return cancelled.sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
}

/** Returns the booking, followed by the later ones of its series that `allFuture` cancelled with it. */
export async function cancelBooking(w: Write, raw: unknown, options: BookingOptions = {}): Promise<Booking[]> {
  authorize(w.actor, 'schedule.bookOwn');
  const input = parse(cancelInput, raw);
  const booking = await requireBooking(w, input.id);
  const forSelf = !can(w.actor, 'schedule.book');
  if (forSelf && !isOwn(w.actor, booking)) forbid();
  if (booking.status === 'CANCELLED') refuse('INVALID', 'id', messages.alreadyCancelled);
  if (!canCancel(w.actor, booking, w.now)) {
    refuse('INVALID', 'id', messages.selfCancelNotice, { hours: w.actor.settings.selfBookingNoticeHours });
  }
  const later =
    input.allFuture && booking.seriesId
      ? await w.tx.booking.findMany({
          where: { seriesId: booking.seriesId, date: { gt: booking.date }, status: { in: [...OPEN_STATUSES] } },
        })
      : [];
  const cancelled = await markCancelled(w, [booking, ...later], input.reason ?? (forSelf ? 'STUDENT' : 'OTHER'));
  if (options.mail !== false) await announce(w, 'cancelled', isOpen(booking.status) ? cancelled : cancelled.slice(1));
  return cancelled;
}

/** Leaves alone any that is completed or cancelled already, or checked out, since a flight in the air must stay on the board. */
export async function cancelBookings(w: Write, raw: unknown, options: BookingOptions = {}): Promise<Booking[]> {
  authorize(w.actor, 'schedule.book');
  const { ids, reason } = parse(cancelManyInput, raw);
  const found = await w.tx.booking.findMany({
    where: { id: { in: ids }, schoolId: w.actor.schoolId },
    include: { dispatch: true },
  });
  if (found.length < new Set(ids).size) refuse('NOT_FOUND', 'ids', messages.notFound);
  const open = found.filter(({ status, dispatch }) => isOpen(status) && !dispatch);
  const cancelled = await markCancelled(w, open, reason ?? 'OTHER');
  if (options.mail !== false) await announce(w, 'cancelled', cancelled);
  return cancelled;
}

export async function deleteBooking(w: Write, id: string): Promise<string> {
  authorize(w.actor, 'schedule.book');
  const booking = await requireBooking(w, id);
  if (booking.status !== 'CANCELLED') refuse('INVALID', 'id', messages.cancelFirst);
  if (!mayDeleteOn(w.actor, booking.date, w.today)) forbid();
  if (await w.tx.flight.count({ where: { bookingId: id, voidedAt: null } })) refuse('INVALID', 'id', messages.hasLog);
  await w.tx.booking.delete({ where: { id } });
  await auditBooking(w, 'DELETE', booking);
  w.changed(id, departureId(booking));
  return id;
}
