import type { Person } from '../../platform/database/client';
import type { Write } from '../../platform/write';
import type { Random } from '../../sample/random';
import type { SampleStep } from '../../sample/step';
import { addDays, endOfCalendarMonths } from '../../shared/calendar';
import { EXPIRATION_COLUMNS, expirationsOf, type ExpirationKind } from '../../shared/expirations';
import { trackOf, type RecordKind } from '../../shared/records';
import { RECORD_FILES, slotOf } from '../documents/owners';
import { attachSampleFile } from '../files/sample';
import { updateExpirations } from '../people/service';
import { DEFAULT_TEMPLATES } from './defaults';
import { itemsOf, type TemplateItem } from './rules';
import { setItemComplete } from './service';

const BY_CALENDAR_MONTH: ExpirationKind[] = ['MEDICAL', 'FLIGHT_REVIEW', 'RECENCY'];

/** Most dates are comfortable. A few are near or past, so that the overview and the alerts have something to show. */
function sampleDate(w: Write, random: Random, kind: ExpirationKind): string {
  const luck = random.int(1, 60);
  if (luck === 1) return addDays(w.today, -random.int(1, 20));
  if (luck <= 4) return addDays(w.today, random.int(2, 30));
  if (BY_CALENDAR_MONTH.includes(kind)) return endOfCalendarMonths(w.today, random.int(2, 22));
  return addDays(w.today, random.int(35, kind === 'SOLO' ? 88 : 360));
}

/** Runs before any booking is made, since readiness reads these dates. */
export const sampleExpirations: SampleStep = async (w, random) => {
  for (const person of await membersOf(w)) {
    const unset = expirationsOf(person, w.today).filter(({ required, validThrough }) => required && !validThrough);
    const dates = unset.map(({ kind }) => [EXPIRATION_COLUMNS[kind], sampleDate(w, random, kind)]);
    await updateExpirations(w, { id: person.id, ...Object.fromEntries(dates) });
  }
};

const membersOf = (w: Write): Promise<Person[]> =>
  w.tx.person.findMany({ where: { schoolId: w.actor.schoolId, approvedAt: { not: null } }, orderBy: { id: 'asc' } });

async function fillRecords(w: Write, person: Person, share: number): Promise<void> {
  const track = trackOf(person);
  if (!track) return;
  const firstOf = (kind: RecordKind, part: number): TemplateItem[] => {
    const items = itemsOf(DEFAULT_TEMPLATES[track][kind]);
    return items.slice(0, Math.round(items.length * part));
  };
  for (const kind of ['TASK', 'SIGNOFF'] as const) {
    // A.14 records US citizenship.
    const items = firstOf(kind, share).filter(({ key }) => key !== 'A.14' || person.isCitizen);
    for (const { key } of items) await setItemComplete(w, { personId: person.id, kind, itemKey: key, complete: true });
  }
  for (const { key, name } of firstOf('DOCUMENT', 0.3 + share / 2)) {
    await attachSampleFile(w, { owner: RECORD_FILES.DOCUMENT, ownerId: person.id, slot: slotOf(track, key), name: `${name.en}.pdf` });
  }
}

/** Progress follows the lessons that each student has flown. */
export const sampleRecords: SampleStep = async (w, random) => {
  for (const person of await membersOf(w)) {
    const lessons = await w.tx.flight.count({ where: { studentId: person.id } });
    await fillRecords(w, person, person.instructs || person.isPilot ? random.int(3, 9) / 10 : Math.min(0.9, lessons / 40));
  }
};
