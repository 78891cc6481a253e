// The bookings that a grounding touches, and where each could go instead.
import type { Aircraft, Booking, Tx } from '../../platform/database/client';
import { addDays, type LocalDate } from '../../shared/calendar';
import { sameModel } from '../../shared/endorsements';
import { OPEN_STATUSES } from '../../shared/schedule/bookings';
import { blockOver } from '../../shared/schedule/unavailability';
import { currentRules } from '../availability/rules';
import { assessBookings } from '../readiness/assessment';
import type { Inquiry } from '../readiness/load';

export const AFFECTED_DAYS = 14;

export function affectedBookings(db: Tx, aircraftId: string, now: Date, today: LocalDate): Promise<Booking[]> {
  return db.booking.findMany({
    where: {
      aircraftId,
      status: { in: [...OPEN_STATUSES] },
      type: { not: 'MAINTENANCE' },
      endsAt: { gt: now },
      date: { lte: addDays(today, AFFECTED_DAYS) },
      // One that is checked out has already left in this aircraft.
      dispatch: null,
    },
    orderBy: { startsAt: 'asc' },
  });
}

export interface Move {
  booking: Booking;
  replacement: Aircraft | null;
}

/** The bookings share one aircraft and so never overlap; no two of them can want the same replacement at once. */
export async function planMoves(
  inquiry: Inquiry,
  today: LocalDate,
  aircraftId: string,
  bookings: Booking[],
): Promise<Move[]> {
  const { db, schoolId } = inquiry;
  const [first, last] = [bookings[0], bookings.at(-1)];
  if (!first || !last) return [];
  const fleet = await db.aircraft.findMany({ where: { schoolId }, orderBy: { tailNumber: 'asc' } });
  const model = fleet.find(({ id }) => id === aircraftId)?.model ?? null;
  const others = fleet.filter(
    (other) => other.id !== aircraftId && other.onSchedule && !other.archivedAt && sameModel(other.model, model),
  );
  const ids = others.map(({ id }) => id);
  const holds = await db.hold.findMany({
    where: { resourceId: { in: ids }, endsAt: { gt: first.startsAt }, startsAt: { lt: last.endsAt } },
  });
  const rules = await currentRules(db, schoolId, today, ids);
  const isFree = (booking: Booking, { id }: Aircraft): boolean =>
    !holds.some((hold) => hold.resourceId === id && hold.startsAt < booking.endsAt && booking.startsAt < hold.endsAt) &&
    !rules.some((rule) => rule.resourceId === id && blockOver(rule, booking));

  const options = bookings.flatMap((booking) =>
    others.filter((other) => isFree(booking, other)).map((replacement) => ({ booking, replacement })),
  );
  const assessments = await assessBookings(
    { ...inquiry, stopsOnly: true },
    today,
    options.map(({ booking, replacement }) => ({ ...booking, aircraftId: replacement.id })),
  );
  // A stop on the pilot would follow the booking anywhere, and matters only where it would refuse the edit.
  const usable = options.filter((_, index) => {
    const assessment = assessments[index];
    return !assessment?.standingStops.some(({ subject }) => subject.kind === 'aircraft' || assessment.enforced);
  });
  return bookings.map(
    (booking) => usable.find((option) => option.booking === booking) ?? { booking, replacement: null },
  );
}
