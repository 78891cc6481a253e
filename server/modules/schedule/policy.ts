import type { Actor } from '../../platform/actor';
import type { Booking } from '../../platform/database/client';
import type { LocalDate } from '../../shared/calendar';
import { can } from '../../shared/permissions';
import { isOpen, peopleOn } from '../../shared/schedule/bookings';

const HOUR_MS = 3_600_000;

export const isOwn = (actor: Actor, booking: Booking): boolean =>
  actor.personId !== null && peopleOn(booking).includes(actor.personId);

/** Otherwise the actor sees only that an aircraft or instructor is busy. */
export const seesDetails = (actor: Actor, booking: Booking): boolean =>
  can(actor, 'schedule.readAll') || isOwn(actor, booking);

/** Someone else's cancelled booking is not busy time, so it is hidden from those who see only that. */
export function seesBooking(actor: Actor, booking: Booking): boolean {
  if (booking.schoolId !== actor.schoolId || !can(actor, 'school.read')) return false;
  return seesDetails(actor, booking) || booking.status !== 'CANCELLED';
}

export const givesNotice = (actor: Actor, startsAt: Date, now: Date): boolean =>
  startsAt.getTime() - now.getTime() >= actor.settings.selfBookingNoticeHours * HOUR_MS;

export const canEdit = (actor: Actor, booking: Booking): boolean =>
  can(actor, 'schedule.book') && isOpen(booking.status);

export function canCancel(actor: Actor, booking: Booking, now: Date): boolean {
  if (can(actor, 'schedule.book')) return booking.status !== 'CANCELLED';
  return (
    can(actor, 'schedule.bookOwn') &&
    isOwn(actor, booking) &&
    isOpen(booking.status) &&
    givesNotice(actor, booking.startsAt, now)
  );
}

export const mayDeleteOn = (actor: Actor, date: LocalDate, today: LocalDate): boolean =>
  can(actor, date < today ? 'schedule.deletePast' : 'schedule.book');

/** An instructor adds logs only as the instructor or the renter. */
export function mayLog(actor: Actor, booking: Booking): boolean {
  if (can(actor, 'flights.addAny')) return true;
  const needsAnInstructor = booking.instructorId === null && booking.pilotId === null;
  return can(actor, 'flights.add') && (isOwn(actor, booking) || needsAnInstructor);
}
