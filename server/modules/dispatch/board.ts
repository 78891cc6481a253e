import type { Booking, Tx } from '../../platform/database/client';
import { addDays, type LocalDate } from '../../shared/calendar';
import { MAX_BOOKING_DAYS, OPEN_STATUSES } from '../../shared/schedule/bookings';
import { stageOf, type DispatchStage } from './boardRules';

export interface BoardEntry {
  booking: Booking;
  stage: DispatchStage;
  checkedOutAt: Date | null;
  checkedOutByName: string | null;
  checkedInAt: Date | null;
  minutesOverdue: number | null;
}

/** Today's flights that have no log yet, and earlier ones that were checked out and still have none. */
export async function loadBoard(db: Tx, schoolId: string, now: Date, today: LocalDate): Promise<BoardEntry[]> {
  const bookings = await db.booking.findMany({
    where: {
      schoolId,
      status: { in: [...OPEN_STATUSES] },
      aircraftId: { not: null },
      OR: [
        { date: { gte: addDays(today, -MAX_BOOKING_DAYS), lte: today }, endDate: { gte: today } },
        { dispatch: { isNot: null } },
      ],
    },
    include: { dispatch: true },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  });
  return (
    bookings
      // Time in the hangar needs no log once it is over.
      .filter(({ type, dispatch, endsAt }) => type !== 'MAINTENANCE' || dispatch || endsAt > now)
      .map(({ dispatch, ...booking }) => {
        const stage = stageOf(booking.endsAt, dispatch, now);
        return {
          booking,
          stage,
          checkedOutAt: dispatch?.checkedOutAt ?? null,
          checkedOutByName: dispatch?.checkedOutByName ?? null,
          checkedInAt: dispatch?.checkedInAt ?? null,
          minutesOverdue: stage === 'OVERDUE' ? Math.ceil((now.getTime() - booking.endsAt.getTime()) / 60_000) : null,
        };
      })
  );
}
