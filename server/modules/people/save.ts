import type { Person } from '../../platform/database/client';
import type { Write } from '../../platform/write';
import { formatMoney } from '../../shared/units';

type Fields = Partial<Person>;

/** How a change appears in the edit history. */
export interface Happening {
  operation: 'CREATE' | 'UPDATE' | 'APPROVE' | 'ARCHIVE' | 'UNARCHIVE';
  recordType: 'PERSON' | 'RATES' | 'ROLE' | 'EXPIRATIONS';
  reason?: string;
}

/** In the API's names and text forms. */
function forHistory(fields: Fields): object {
  const shown = Object.entries(fields).filter(([key]) => key !== 'searchName');
  return Object.fromEntries(
    shown.map(([key, value]) => [key.replace(/Rate$/, ''), typeof value === 'number' ? formatMoney(value) : value]),
  );
}

export function announcePerson(w: Write, person: Person, happening: Happening, after: Fields, before?: Fields): void {
  w.audit({
    ...happening,
    recordId: person.id,
    subject: { [person.role === 'STUDENT' ? 'student' : 'instructor']: person.name },
    before: before && forHistory(before),
    after: forHistory(after),
  });
  w.changed(person.id);
}

/** Writes the fields that differ, and records their values before and after. */
export async function savePerson(w: Write, person: Person, happening: Happening, fields: Fields): Promise<Person> {
  const keys = (Object.keys(fields) as (keyof Person)[]).filter(
    (key) => fields[key] !== undefined && fields[key] !== person[key],
  );
  if (keys.length === 0) return person;
  const pick = (from: Fields): Fields => Object.fromEntries(keys.map((key) => [key, from[key]]));
  const saved = await w.tx.person.update({ where: { id: person.id }, data: pick(fields) });
  announcePerson(w, saved, happening, pick(saved), pick(person));
  return saved;
}
