import { operatorOf } from '../../../platform/actor';
import type { Booking, School } from '../../../platform/database/client';
import type { Job } from '../../../platform/jobs';
import { queueMessage, type OutgoingMessage } from '../../../platform/outbox';
import type { Services } from '../../../platform/services';
import { write } from '../../../platform/write';
import { addDays } from '../../../shared/calendar';
import { OPEN_STATUSES, peopleOn } from '../../../shared/schedule/bookings';
import { wallClockAt } from '../../../shared/zoned';
import { compose, loadStationery, wantsMail, type Stationery } from './compose';

/** On the school's clock, so that nobody is woken at midnight. */
const EARLIEST_REMINDER = '09:00';

type Reminder = OutgoingMessage & { onceKey: string };

function remindersOf(stationery: Stationery, booking: Booking): Reminder[] {
  const readers = peopleOn(booking).map((id) => stationery.people.get(id));
  return readers.filter(wantsMail).map((reader) => ({
    channel: 'MAIL',
    recipient: reader.email,
    ...compose(stationery, reader, { occasion: 'reminder', bookings: [booking] }),
    // Every run and every server arrives at the same key, so the reminder goes once.
    onceKey: `reminder:${booking.id}:${booking.date}:${reader.id}`,
    expiresAt: booking.startsAt,
  }));
}

async function remindSchool(services: Services, school: School): Promise<void> {
  const { db, clock, config } = services;
  const { date: today, time } = wallClockAt(clock.now(), school.timeZone);
  if (time < EARLIEST_REMINDER) return;
  const bookings = await db.booking.findMany({
    where: { schoolId: school.id, date: addDays(today, 1), status: { in: [...OPEN_STATUSES] } },
    orderBy: { startsAt: 'asc' },
  });
  const stationery = await loadStationery(db, config.publicUrl, school.id, bookings);
  const reminders = bookings.flatMap((booking) => remindersOf(stationery, booking));
  const queued = await db.outboxMessage.count({ where: { onceKey: { in: reminders.map(({ onceKey }) => onceKey) } } });
  if (queued === reminders.length) return;
  await write({ services, actor: operatorOf(school) }, async (w) => {
    for (const reminder of reminders) await queueMessage(w.tx, w.now, reminder);
  });
}

export const bookingReminderJob: Job = {
  name: 'booking reminders',
  everyMs: 10 * 60_000,
  async run(services) {
    for (const school of await services.db.school.findMany()) await remindSchool(services, school);
  },
};
