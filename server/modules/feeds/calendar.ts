import ical, { ICalEventStatus } from 'ical-generator';
import { actorOf } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { formatText } from '../../platform/text';
import { addDays } from '../../shared/calendar';
import { activityLabels } from '../../shared/labels';
import { localeOf } from '../../shared/messages';
import { peopleOn } from '../../shared/schedule/bookings';
import { placeName } from '../../shared/schools';
import { todayIn } from '../../shared/zoned';
import { hashOf } from '../identity/secrets';
import { loadNames } from '../schedule/names';
import { messages } from './messages';
import { mayFollow, nameOfSubject } from './service';

const DAYS_OF_HISTORY = 90;
const REFRESH_SECONDS = 15 * 60;

/** Null once the link is revoked, or its owner is archived or may no longer see the subject's bookings. */
export async function renderFeed({ db, clock, config }: Services, secret: string): Promise<string | null> {
  const feed = await db.calendarFeed.findUnique({
    where: { hash: hashOf(secret) },
    include: { owner: { include: { school: true } } },
  });
  if (!feed) return null;
  const { owner, subjectId: id } = feed;
  const { school } = owner;
  if (owner.archivedAt || !mayFollow(actorOf(owner, school), id)) return null;

  const now = clock.now();
  const bookings = await db.booking.findMany({
    where: {
      OR: [{ aircraftId: id }, { instructorId: id }, { studentId: id }, { pilotId: id }],
      date: { gte: addDays(todayIn(school.timeZone, now), -DAYS_OF_HISTORY) },
    },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  });
  const { people, tailNumbers } = await loadNames(db, bookings);
  const locale = localeOf(owner.locale);
  const name = await nameOfSubject(db, school.id, id);
  const calendar = ical({
    name: formatText(locale, messages.calendarName, { name, school: placeName(school.name, locale) }),
    prodId: { company: 'Runup', product: 'Schedule', language: locale.toUpperCase() },
    ttl: REFRESH_SECONDS,
  });
  for (const booking of bookings) {
    const others = peopleOn(booking).flatMap((personId) => (personId === id ? [] : people.get(personId)?.name));
    const type = formatText(locale, activityLabels[booking.type]);
    calendar.createEvent({
      // The same UID with a higher SEQUENCE is how a calendar knows a moved event from a new one.
      id: `${booking.id.replace(':', '-')}@runup`,
      sequence: booking.version - 1,
      stamp: now,
      start: booking.startsAt,
      end: booking.endsAt,
      status: booking.status === 'CANCELLED' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      summary: [type, tailNumbers.get(booking.aircraftId ?? ''), ...others, booking.guestName]
        .filter(Boolean)
        .join(' · '),
      description: booking.note,
      url: `${config.publicUrl}/schedule?date=${booking.date}&booking=${booking.id}`,
    });
  }
  return calendar.toString();
}
