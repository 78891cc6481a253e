// Finds what stands in the way of a booking. Saving and the form's preview both ask here.
import type { Tx } from '../../platform/database/client';
import { refuse, type Problem } from '../../platform/refusal';
import { daysBetween } from '../../shared/calendar';
import { heldResources, MAX_BOOKING_DAYS, type Parties } from '../../shared/schedule/bookings';
import { describePeriod } from '../../shared/schedule/describe';
import { spanOf, type Period } from '../../shared/schedule/spans';
import { blockOver } from '../../shared/schedule/unavailability';
import type { ActivityType } from '../../shared/vocabulary';
import { boundaryOf, instantOf } from '../../shared/zoned';
import { currentRules } from '../availability/rules';
import { messages } from './messages';

export interface Occurrence extends Period {
  startsAt: Date;
  endsAt: Date;
  obstacles: Problem[];
}

export interface Proposal {
  schoolId: string;
  timeZone: string;
  today: string;
  booking: Parties & { type: ActivityType };
  /** In order of time. */
  periods: Period[];
  names: Map<string, string>;
  /** The booking being moved, which is not in its own way. */
  replacesId?: string;
}

export function assertPeriod(period: Period): void {
  const { start, end } = spanOf(period);
  if (end <= start) refuse('INVALID', period.endDate < period.date ? 'endDate' : 'endTime', messages.endBeforeStart);
  if (daysBetween(period.date, period.endDate) > MAX_BOOKING_DAYS) {
    refuse('INVALID', 'endDate', messages.tooLong, { days: MAX_BOOKING_DAYS });
  }
}

function locate(period: Period, timeZone: string): Occurrence {
  const obstacles: Problem[] = [];
  const instant = (field: string, date: string, time: string): Date => {
    const exact = instantOf(date, time, timeZone);
    if (!exact) obstacles.push({ code: 'INVALID', field, message: messages.skippedTime, values: { date, time } });
    return exact ?? boundaryOf(date, time, timeZone);
  };
  const { date, startTime, endDate, endTime } = period;
  const [startsAt, endsAt] = [instant('startTime', date, startTime), instant('endTime', endDate, endTime)];
  return { date, startTime, endDate, endTime, startsAt, endsAt, obstacles };
}

export async function findObstacles(db: Tx, proposal: Proposal): Promise<Occurrence[]> {
  const occurrences = proposal.periods.map((period) => locate(period, proposal.timeZone));
  const [first, last] = [occurrences[0], occurrences.at(-1)];
  if (!first || !last) return [];
  const resources = heldResources(proposal.booking);
  const resourceIds = resources.map(({ id }) => id);
  const holds = await db.hold.findMany({
    where: { resourceId: { in: resourceIds }, endsAt: { gt: first.startsAt }, startsAt: { lt: last.endsAt } },
    include: { booking: { select: { date: true, startTime: true, endDate: true, endTime: true } } },
    orderBy: { startsAt: 'asc' },
  });
  const rules = await currentRules(db, proposal.schoolId, proposal.today, resourceIds);

  let previousEnd = first.startsAt;
  for (const occurrence of occurrences) {
    const { obstacles, startsAt, endsAt, date } = occurrence;
    if (obstacles.length > 0) continue;
    for (const { field, id } of resources) {
      const about = (period: Period): Problem['values'] => ({
        name: proposal.names.get(id),
        period: describePeriod(period),
      });
      const hold = holds.find(
        (other) =>
          other.resourceId === id &&
          other.bookingId !== proposal.replacesId &&
          other.startsAt < endsAt &&
          startsAt < other.endsAt,
      );
      const block = rules.flatMap((rule) => (rule.resourceId === id && blockOver(rule, occurrence)) || [])[0];
      if (hold) obstacles.push({ code: 'CONFLICT', field, message: messages.conflict, values: about(hold.booking) });
      else if (block)
        obstacles.push({ code: 'UNAVAILABLE', field, message: messages.unavailable, values: about(block) });
    }
    if (startsAt < previousEnd) {
      obstacles.push({ code: 'CONFLICT', field: 'repeat', message: messages.overlapsItself, values: { date } });
    }
    if (obstacles.every(canBeOverridden)) previousEnd = endsAt;
  }
  return occurrences;
}

export const canBeOverridden = (obstacle: Problem): boolean => obstacle.code === 'UNAVAILABLE';
