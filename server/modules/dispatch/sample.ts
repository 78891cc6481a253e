import { asOf } from '../../sample/moment';
import type { SampleStep } from '../../sample/step';
import { OPEN_STATUSES } from '../../shared/schedule/bookings';
import { checkIn, checkOut } from './service';

/** Checks out whatever has started today, and checks in whatever has ended. */
export const sampleDispatch: SampleStep = async (w) => {
  const { schoolId } = w.actor;
  const manager = (await w.tx.person.findFirst({ where: { schoolId, role: 'MANAGER' } })) ?? undefined;
  const started = await w.tx.booking.findMany({
    where: {
      schoolId,
      date: w.today,
      startsAt: { lte: w.now },
      aircraftId: { not: null },
      status: { in: [...OPEN_STATUSES] },
    },
    orderBy: { startsAt: 'asc' },
  });
  for (const { id: bookingId, date, startTime, endDate, endTime, endsAt } of started) {
    await checkOut(asOf(w, date, startTime, manager), {
      bookingId,
      overrideReason: 'Renewal seen at the desk; the record is to follow.',
    });
    if (endsAt <= w.now) await checkIn(asOf(w, endDate, endTime, manager), { bookingId });
  }
};
