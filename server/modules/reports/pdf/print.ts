import type { Caller } from '../../../platform/services';
import { LANGUAGE_TAGS, type Locale } from '../../../shared/messages';
import { placeName } from '../../../shared/schools';
import { todayFor } from '../period';
import { messages } from './messages';
import type { PrintedContent } from './printed';
import { renderPdf } from './render';
import { joined, Wording } from './wording';

/** Puts content on the school's paper. `name` suits a file. */
export async function printDocument(
  caller: Caller,
  locale: Locale,
  print: (words: Wording) => PrintedContent,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; name: string }> {
  const { db } = caller.services;
  const { schoolId } = caller.actor;
  const [school, site, people, fleet] = await Promise.all([
    db.school.findUniqueOrThrow({ where: { id: schoolId } }),
    db.siteContent.findUnique({ where: { schoolId } }),
    db.person.findMany({ where: { schoolId }, select: { id: true, name: true } }),
    db.aircraft.findMany({ where: { schoolId }, select: { id: true, tailNumber: true } }),
  ]);
  const names = new Map([
    ...people.map(({ id, name }) => [id, name] as const),
    ...fleet.map(({ id, tailNumber }) => [id, tailNumber] as const),
  ]);
  const words = new Wording(locale, names);
  const content = print(words);
  const bytes = await renderPdf({
    ...content,
    language: LANGUAGE_TAGS[locale],
    school: joined((locale === 'zh' && site?.otherName) || site?.name, placeName(school.name, locale)),
    contact: joined(site?.address?.replace(/\s*\n\s*/g, ', '), site?.phone, site?.email),
    footer: words.text(messages.issued, { date: words.date(todayFor(caller)) }),
    whenEmpty: words.label('nothingInPeriod'),
  });
  return { bytes, name: [content.title, content.subject, content.period].filter(Boolean).join(' - ') };
}
