import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Booking } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import { formatText } from '../../platform/text';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { maintenanceLabels } from '../../shared/labels';
import { isOpen, OPEN_STATUSES } from '../../shared/schedule/bookings';
import { timingOf } from '../readiness/rules';
import { requireReady } from '../readiness/service';
import { createBooking } from '../schedule/service';
import { messages } from './messages';

const bookingInput = z.object({ bookingId: field.id });
const checkOutInput = bookingInput.extend({ overrideReason: field.text(500).nullish() });
const inspectionInput = z.object({ itemId: field.id, date: field.date, startTime: field.time, endTime: field.time });

async function requireBooking(w: Write, id: string): Promise<Booking> {
  const booking = await w.tx.booking.findFirst({ where: { id, schoolId: w.actor.schoolId } });
  return booking ?? refuse('NOT_FOUND', 'bookingId', messages.bookingNotFound);
}

export async function checkOut(w: Write, raw: unknown): Promise<Booking> {
  authorize(w.actor, 'dispatch.operate');
  const { bookingId, overrideReason } = parse(checkOutInput, raw);
  const booking = await requireBooking(w, bookingId);
  if (!booking.aircraftId || !isOpen(booking.status)) refuse('INVALID', 'bookingId', messages.notAFlight);
  if (timingOf(booking, w.today, w.now) !== 'TODAY') refuse('INVALID', 'bookingId', messages.notToday);
  if (await w.tx.dispatch.count({ where: { bookingId } })) refuse('DUPLICATE', 'bookingId', messages.alreadyOut);
  const stillOut = await w.tx.booking.findFirst({
    where: { aircraftId: booking.aircraftId, status: { in: [...OPEN_STATUSES] }, dispatch: { checkedInAt: null } },
  });
  if (stillOut)
    refuse('CONFLICT', 'bookingId', messages.aircraftStillOut, { time: `${stillOut.date} ${stillOut.startTime}` });
  await requireReady(w, [booking], overrideReason);

  await w.tx.dispatch.create({ data: { bookingId, checkedOutAt: w.now, checkedOutByName: w.actor.name } });
  w.changed(bookingId);
  return booking;
}

/** Checking in twice keeps the first time. */
export async function checkIn(w: Write, raw: unknown): Promise<Booking> {
  authorize(w.actor, 'dispatch.operate');
  const { bookingId } = parse(bookingInput, raw);
  const booking = await requireBooking(w, bookingId);
  const dispatch = await w.tx.dispatch.findUnique({ where: { bookingId } });
  if (!dispatch) refuse('INVALID', 'bookingId', messages.notOut);
  await w.tx.dispatch.update({ where: { bookingId }, data: { checkedInAt: dispatch.checkedInAt ?? w.now } });
  w.changed(bookingId);
  return booking;
}

/** For a check-out made by mistake, or a flight that never left. */
export async function undoCheckOut(w: Write, raw: unknown): Promise<Booking> {
  authorize(w.actor, 'dispatch.operate');
  const { bookingId } = parse(bookingInput, raw);
  const booking = await requireBooking(w, bookingId);
  const { count } = await w.tx.dispatch.deleteMany({ where: { bookingId, checkedInAt: null } });
  if (count === 0) refuse('INVALID', 'bookingId', messages.notOut);
  w.changed(bookingId);
  return booking;
}

export async function bookInspection(w: Write, raw: unknown): Promise<Booking> {
  authorize(w.actor, 'schedule.book');
  const { itemId, ...times } = parse(inspectionInput, raw);
  const item = await w.tx.maintenanceItem.findFirst({
    where: { id: itemId, aircraft: { schoolId: w.actor.schoolId } },
  });
  if (!item) refuse('NOT_FOUND', 'itemId', messages.itemNotFound);
  const note = item.name ?? formatText('en', maintenanceLabels[item.kind]);
  const { bookings } = await createBooking(w, { ...times, type: 'MAINTENANCE', aircraftId: item.aircraftId, note });
  const [booking] = bookings as [Booking];
  await w.tx.plannedInspection.create({ data: { bookingId: booking.id, itemId } });
  return booking;
}
