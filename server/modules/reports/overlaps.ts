import type { Db } from '../../platform/database/client';
import { heldResources, OPEN_STATUSES } from '../../shared/schedule/bookings';
import type { Verification } from './verify';

interface Occupation {
  bookingId: string;
  resourceId: string;
  startsAt: Date;
  endsAt: Date;
}

function overlapsAmong(occupations: Occupation[]): string[] {
  const longest = new Map<string, Occupation>();
  const problems: string[] = [];
  for (const next of occupations.toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime())) {
    const earlier = longest.get(next.resourceId);
    if (earlier && next.startsAt < earlier.endsAt && next.startsAt < next.endsAt) {
      problems.push(
        `${next.resourceId} is in both ${earlier.bookingId} and ${next.bookingId} at ${next.startsAt.toISOString()}`,
      );
    }
    if (!earlier || next.endsAt > earlier.endsAt) longest.set(next.resourceId, next);
  }
  return problems;
}

export async function verifySchedule(db: Db, schoolId: string): Promise<Verification> {
  // Open bookings are read for themselves, so that a lost hold cannot hide a clash. A completed one may have ended
  // early, which only its holds record.
  const open = await db.booking.findMany({ where: { schoolId, status: { in: [...OPEN_STATUSES] } } });
  const completed = await db.hold.findMany({ where: { booking: { schoolId, status: 'COMPLETED' } } });
  const booked = open.flatMap((booking) =>
    heldResources(booking).map(({ id }) => ({ ...booking, bookingId: booking.id, resourceId: id })),
  );
  const occupations = [...booked, ...completed];
  return {
    scope: `${new Set(occupations.map(({ bookingId }) => bookingId)).size} bookings`,
    problems: overlapsAmong(occupations),
  };
}
