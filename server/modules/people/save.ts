import type { Person } from '../../platform/database/client';
import type { Write } from '../../platform/write';
import { formatMoney } from '../../shared/units';

type Fields = Partial<Person>;

const UNAUDITED = new Set(['searchName']);

function forHistory(fields: Fields): Record<string, string | number | boolean | null> {
  const shown = Object.entries(fields).filter(([key]) => !UNAUDITED.has(key));
  return Object.fromEntries(
    shown.map(([key, value]) => {
      if (value instanceof Date) return [key, value.toISOString()];
      return [key, typeof value === 'number' && key.endsWith('Rate') ? formatMoney(value) : value];
    }),
  );
}

export async function auditPerson(
  w: Write,
  person: Person,
  operation: string,
  values: { before?: Fields; after: Fields; reason?: string },
): Promise<void> {
  await w.audit({
    operation,
    recordType: 'Person',
    recordId: person.id,
    subject: { [person.role === 'STUDENT' ? 'student' : 'instructor']: person.name },
    before: values.before && forHistory(values.before),
    after: forHistory(values.after),
    reason: values.reason,
  });
}

/** Writes the fields that differ, and records their values before and after. */
export async function savePerson(w: Write, person: Person, operation: string, fields: Fields, reason?: string): Promise<Person> {
  const keys = (Object.keys(fields) as (keyof Person)[]).filter(
    (key) => fields[key] !== undefined && fields[key] !== person[key],
  );
  if (keys.length === 0) return person;
  const pick = (from: Fields): Fields => Object.fromEntries(keys.map((key) => [key, from[key]]));
  const saved = await w.tx.person.update({ where: { id: person.id }, data: pick(fields) });
  await auditPerson(w, saved, operation, { before: pick(person), after: pick(saved), reason });
  w.changed(person.id);
  return saved;
}
