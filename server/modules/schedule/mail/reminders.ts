import type { School } from '../../../platform/database/client';
import type { Job } from '../../../platform/jobs';
import { queueMessage } from '../../../platform/outbox';
import type { Services } from '../../../platform/services';
import { addDays } from '../../../shared/calendar';
import { OPEN_STATUSES, peopleOn } from '../../../shared/schedule/bookings';
import { wallClockAt } from '../../../shared/zoned';
import { compose, loadStationery, wantsMail } from './compose';

/** On the school's clock, so that nobody is woken at midnight. */
const EARLIEST_REMINDER = '09:00';

async function remindSchool({ db, clock, config }: Services, school: School): Promise<void> {
  const now = clock.now();
  const { date: today, time } = wallClockAt(now, school.timeZone);
  if (time < EARLIEST_REMINDER) return;
  const bookings = await db.booking.findMany({
    where: { schoolId: school.id, date: addDays(today, 1), status: { in: [...OPEN_STATUSES] } },
    orderBy: { startsAt: 'asc' },
  });
  const stationery = await loadStationery(db, config.publicUrl, school.id, bookings);
  for (const booking of bookings) {
    for (const reader of peopleOn(booking).map((id) => stationery.people.get(id))) {
      if (!wantsMail(reader)) continue;
      await queueMessage(db, now, {
        channel: 'MAIL',
        recipient: reader.email,
        ...compose(stationery, reader, { occasion: 'reminder', bookings: [booking] }),
        // Every run and every server arrives at the same key, so the reminder goes once.
        onceKey: `reminder:${booking.id}:${booking.date}:${reader.id}`,
        expiresAt: booking.startsAt,
      });
    }
  }
}

export const bookingReminders: Job = {
  name: 'booking-reminders',
  everyMs: 10 * 60_000,
  async run(services) {
    for (const school of await services.db.school.findMany()) await remindSchool(services, school);
  },
};
