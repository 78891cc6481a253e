import type { Booking, Person, Tx } from '../../../platform/database/client';
import { formatText, intlFor } from '../../../platform/text';
import { activityLabels, cancelReasonLabels } from '../../../shared/labels';
import { localeOf, type Locale, type Message, type MessageValues } from '../../../shared/messages';
import { peopleOn } from '../../../shared/schedule/bookings';
import { describePeriod } from '../../../shared/schedule/describe';
import { placeName } from '../../../shared/schools';
import { loadNames, type Names } from '../names';
import { mailMessages, openings, subjects, type Occasion } from './messages';

/** Everything that the letters about some bookings name, loaded once. */
export interface Stationery extends Names {
  publicUrl: string;
  schoolName: string;
}

export interface Letter {
  occasion: Occasion;
  /** In order of time. The reader is on every one, and so may see it in full. */
  bookings: [Booking, ...Booking[]];
  before?: Booking;
}

export async function loadStationery(
  db: Tx,
  publicUrl: string,
  schoolId: string,
  bookings: Booking[],
): Promise<Stationery> {
  const school = await db.school.findUniqueOrThrow({ where: { id: schoolId } });
  return { publicUrl, schoolName: school.name, ...(await loadNames(db, bookings)) };
}

export const wantsMail = (person: Person | undefined): person is Person & { email: string } =>
  person !== undefined && person.email !== null && person.bookingMail && person.archivedAt === null;

function summaryOf(booking: Booking, locale: Locale): string {
  const style = { weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  const when = describePeriod(booking, (date) => intlFor(locale).formatDate(`${date}T00:00:00Z`, style));
  return formatText(locale, mailMessages.summary, { type: formatText(locale, activityLabels[booking.type]), when });
}

export function compose(stationery: Stationery, reader: Person, letter: Letter): { subject: string; text: string } {
  const locale = localeOf(reader.locale);
  const t = (message: Message, values?: MessageValues): string => formatText(locale, message, values);
  const lineOf = (booking: Booking): string => {
    const others = peopleOn(booking).filter((id) => id !== reader.id);
    const names = others.map((id) => stationery.people.get(id)?.name);
    const tailNumber = stationery.tailNumbers.get(booking.aircraftId ?? '');
    return [summaryOf(booking, locale), tailNumber, ...names, booking.guestName].filter(Boolean).join(' · ');
  };
  const { occasion, bookings, before } = letter;
  const [first] = bookings;
  const paragraphs = [
    t(mailMessages.greeting, { name: reader.name }),
    t(openings[occasion]),
    bookings.map((booking) => `  ${lineOf(booking)}`).join('\n'),
    before && t(mailMessages.before, { booking: lineOf(before) }),
    first.cancelReason && t(mailMessages.reason, { reason: t(cancelReasonLabels[first.cancelReason]) }),
    first.note && occasion !== 'cancelled' && t(mailMessages.note, { note: first.note }),
    [
      t(mailMessages.clock, { school: placeName(stationery.schoolName, locale) }),
      t(mailMessages.open, { url: `${stationery.publicUrl}/schedule?date=${first.date}` }),
      t(mailMessages.optOut, { url: `${stationery.publicUrl}/schedule?panel=notices` }),
    ].join('\n'),
  ];
  return {
    subject: t(subjects[occasion], { count: bookings.length, first: summaryOf(first, locale) }),
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
}
