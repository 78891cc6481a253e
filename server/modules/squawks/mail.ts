import type { Squawk } from '../../platform/database/client';
import { queueMessage } from '../../platform/outbox';
import { formatText } from '../../platform/text';
import type { Write } from '../../platform/write';
import { activityLabels } from '../../shared/labels';
import { localeOf } from '../../shared/messages';
import { peopleOn } from '../../shared/schedule/bookings';
import { dayInWords } from '../readiness/wording';
import { affectedBookings } from './affected';
import { messages } from './messages';

/** One message a person. It bears on safety, so it also goes to those who have switched booking mail off. */
export async function announceGrounding(w: Write, squawk: Squawk, tailNumber: string): Promise<void> {
  const bookings = await affectedBookings(w.tx, [squawk.aircraftId], w.now, w.today);
  const people = await w.tx.person.findMany({
    where: { id: { in: [...new Set(bookings.flatMap(peopleOn))] }, archivedAt: null },
  });
  for (const { id, name, email, locale: tag } of people) {
    if (!email) continue;
    const locale = localeOf(tag);
    const own = bookings.filter((booking) => peopleOn(booking).includes(id));
    const lines = own.map(
      ({ date, startTime, endTime, type }) =>
        `  ${dayInWords(locale, date)} ${startTime}–${endTime} · ${formatText(locale, activityLabels[type])}`,
    );
    const url = `${w.services.config.publicUrl}/schedule?date=${own[0]?.date}`;
    const values = {
      name,
      tailNumber,
      description: squawk.description,
      count: own.length,
      bookings: lines.join('\n'),
      url,
    };
    await queueMessage(w.tx, w.now, {
      channel: 'MAIL',
      recipient: email,
      subject: formatText(locale, messages.groundedSubject, values),
      text: formatText(locale, messages.groundedText, values),
    });
  }
}
