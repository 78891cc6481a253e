import { authorize } from '../../../platform/actor';
import type { Booking } from '../../../platform/database/client';
import { refuse, refuseAll } from '../../../platform/refusal';
import { parse } from '../../../platform/validation';
import type { Write } from '../../../platform/write';
import { heldResources, isOpen, partiesFor, PARTY_FIELDS } from '../../../shared/schedule/bookings';
import { movedTo, samePeriod } from '../../../shared/schedule/spans';
import { requireReady } from '../../readiness/service';
import { departureId } from '../departures';
import { updateInput, type BookingOptions, type CreateInput, type UpdateInput } from '../input';
import { announceChange } from '../mail/announce';
import { messages } from '../messages';
import { canBeOverridden, type Occurrence } from '../obstacles';
import { planBooking, standingObstacles, type Plan, type Planner } from '../plan';
import { auditBooking, placeHolds, releaseHolds, requireBooking } from './records';

/** An omitted field stays as it is and null empties it. A new type drops what no longer applies. */
function merged(before: Booking, input: UpdateInput): CreateInput {
  const type = input.type ?? before.type;
  const parties = partiesFor(type, before);
  for (const field of PARTY_FIELDS) if (input[field] !== undefined) parties[field] = input[field];
  const moved = movedTo(before, input.date ?? before.date);
  return {
    ...parties,
    type,
    date: moved.date,
    startTime: input.startTime ?? moved.startTime,
    endDate: input.endDate ?? moved.endDate,
    endTime: input.endTime ?? moved.endTime,
  };
}

/** A check-out vouches for one aircraft on one day, and would otherwise follow the booking unchecked. */
async function assertStaysAsCheckedOut({ tx }: Planner, before: Booking, input: CreateInput): Promise<void> {
  const field =
    input.date !== before.date ? 'date' : (input.aircraftId ?? null) !== before.aircraftId ? 'aircraftId' : null;
  if (field && (await tx.dispatch.count({ where: { bookingId: before.id } })))
    refuse('INVALID', field, messages.checkedOut);
}

/** Unavailability that the booking already lay in does not stop an edit that leaves it where it is. */
export async function planEdit(planner: Planner, before: Booking, input: CreateInput): Promise<Plan> {
  await assertStaysAsCheckedOut(planner, before, input);
  const plan = await planBooking(planner, { ...input, repeat: null }, before);
  const kept = heldResources(before).filter(({ field, id }) => plan.booking[field] === id);
  for (const occurrence of plan.occurrences.filter((period) => samePeriod(period, before))) {
    occurrence.obstacles = occurrence.obstacles.filter(
      (obstacle) => !canBeOverridden(obstacle) || !kept.some(({ field }) => field === obstacle.field),
    );
  }
  return plan;
}

export async function updateBooking(w: Write, raw: unknown, options: BookingOptions = {}): Promise<Booking> {
  authorize(w.actor, 'schedule.book');
  const input = parse(updateInput, raw);
  const before = await requireBooking(w, input.id);
  if (before.version !== input.expectedVersion) refuse('STALE', 'expectedVersion', messages.stale);
  if (!isOpen(before.status)) refuse('INVALID', 'id', messages.notEditable);

  const plan = await planEdit(w, before, merged(before, input));
  const [occurrence] = plan.occurrences as [Occurrence];
  refuseAll(standingObstacles(w.actor, occurrence, input.overrideReason));

  const { obstacles, ...times } = occurrence;
  const booking = await w.tx.booking.update({
    where: { id: before.id },
    data: {
      ...plan.booking,
      ...times,
      note: input.note === undefined ? before.note : input.note || null,
      // Editing one occurrence takes it out of its series.
      status: 'SCHEDULED',
      seriesId: null,
      version: { increment: 1 },
    },
  });
  await releaseHolds(w, [booking.id]);
  await placeHolds(w, [booking]);
  await requireReady(w, [booking], input.overrideReason);
  if (obstacles.length > 0) await auditBooking(w, 'OVERRIDE', booking, input.overrideReason);
  w.changed(booking.id, departureId(before));
  if (options.mail !== false) await announceChange(w, before, booking);
  return booking;
}
