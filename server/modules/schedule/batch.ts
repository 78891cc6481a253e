// Bookings from a file. They keep the status they had, tell nobody, and are checked against each other in memory.
import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Booking } from '../../platform/database/client';
import { insertRows } from '../../platform/database/insert';
import { newId } from '../../platform/ids';
import { refuse, refuseAll } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { datesBetween } from '../../shared/calendar';
import { heldResources, isOpen, partiesFor } from '../../shared/schedule/bookings';
import { describePeriod } from '../../shared/schedule/describe';
import { BOOKING_STATUSES, CANCEL_REASONS } from '../../shared/vocabulary';
import { instantOf } from '../../shared/zoned';
import { createInput } from './input';
import { messages } from './messages';
import { assertPeriod, findObstacles } from './obstacles';
import { assertBookable, assertPartiesFitType } from './parties';
import { placeHolds } from './service/records';

const draftInput = createInput.extend({
  status: z.enum(BOOKING_STATUSES).default('SCHEDULED'),
  cancelReason: z.enum(CANCEL_REASONS).default('OTHER'),
  cancelledAt: z.date().optional(),
  releasedAt: z.date().optional(),
  seriesId: field.id.optional(),
});

interface Names {
  people: ReadonlyMap<string, { name: string }>;
  aircraft: ReadonlyMap<string, { tailNumber: string }>;
}

/** A booking that is sound in itself. `BookingBatch.admit` checks it against the schedule. */
export function draftBooking(w: Write, raw: unknown): Booking {
  const input = parse(draftInput, raw);
  const { type, date, startTime, endTime, seriesId = null } = input;
  const period = { date, startTime, endTime, endDate: input.endDate ?? date };
  const parties = partiesFor(type, input);
  assertPartiesFitType(type, input, parties);
  assertPeriod(period);
  const instant = (name: string, date: string, time: string): Date =>
    instantOf(date, time, w.actor.timeZone) ?? refuse('INVALID', name, messages.skippedTime, { date, time });
  const endsAt = instant('endTime', period.endDate, endTime);
  const status = input.status === 'RECURRING' && !seriesId ? 'SCHEDULED' : input.status;
  const cancelled = status === 'CANCELLED';
  return {
    ...period,
    ...parties,
    id: newId('Booking'),
    schoolId: w.actor.schoolId,
    version: 1,
    type,
    status,
    seriesId,
    startsAt: instant('startTime', date, startTime),
    endsAt,
    note: input.note || null,
    cancelReason: cancelled ? input.cancelReason : null,
    cancelledAt: cancelled ? (input.cancelledAt ?? w.now) : null,
    cancelledById: null,
    releasedAt: status === 'COMPLETED' && input.releasedAt && input.releasedAt < endsAt ? input.releasedAt : null,
    createdAt: w.now,
  };
}

const heldUntil = (booking: Booking): Date => booking.releasedAt ?? booking.endsAt;
const holdsTime = (booking: Booking): boolean =>
  booking.status !== 'CANCELLED' && booking.startsAt < heldUntil(booking);

export class BookingBatch {
  /** By resource and date. */
  private readonly holders = new Map<string, Booking[]>();
  private readonly seriesIds = new Map<string, string>();

  constructor(
    private readonly w: Write,
    private readonly names: Names,
    existing: readonly Booking[],
  ) {
    authorize(w.actor, 'data.import');
    for (const booking of existing) this.hold(booking);
  }

  private slotsOf(booking: Booking): { field: string; id: string; slot: string }[] {
    const dates = holdsTime(booking) ? datesBetween(booking.date, booking.endDate) : [];
    return heldResources(booking).flatMap((resource) =>
      dates.map((date) => ({ ...resource, slot: `${resource.id} ${date}` })),
    );
  }

  private hold(booking: Booking): void {
    for (const { slot } of this.slotsOf(booking)) this.holders.set(slot, [...(this.holders.get(slot) ?? []), booking]);
  }

  private assertFree(booking: Booking): void {
    for (const { field, id, slot } of this.slotsOf(booking)) {
      const other = this.holders
        .get(slot)
        ?.find((each) => each.startsAt < heldUntil(booking) && booking.startsAt < heldUntil(each));
      if (!other) continue;
      const name = this.names.people.get(id)?.name ?? this.names.aircraft.get(id)?.tailNumber;
      refuse('CONFLICT', field, messages.conflict, { name, period: describePeriod(other) });
    }
  }

  /** History, and a booking `restored` from an export, may name someone since archived or a time since blocked. */
  async admit(booking: Booking, { restored }: { restored: boolean }): Promise<Booking> {
    const { tx, actor, today, now } = this.w;
    this.assertFree(booking);
    if (!restored && isOpen(booking.status) && booking.endsAt > now) {
      const names = await assertBookable(tx, actor.schoolId, booking);
      const [occurrence] = await findObstacles(tx, { ...actor, today, booking, names, periods: [booking] });
      refuseAll(occurrence?.obstacles ?? []);
    }
    this.hold(booking);
    if (!booking.seriesId) return booking;
    const seriesId = this.seriesIds.get(booking.seriesId) ?? newId('Series');
    this.seriesIds.set(booking.seriesId, seriesId);
    return { ...booking, seriesId };
  }

  async save(bookings: Booking[]): Promise<void> {
    await insertRows(this.w, 'Booking', bookings);
    await placeHolds(this.w, bookings.filter(holdsTime));
    this.w.changed(...bookings.map(({ id }) => id));
  }
}
