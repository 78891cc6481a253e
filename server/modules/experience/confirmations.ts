import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Person } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { requireHolder, subjectOf } from './holder';
import { messages } from './messages';
import { confirmsRequirements } from './policy';
import { needsConfirmation, REQUIREMENT_KEYS } from './rules/requirements';

const lineInput = z.object({ personId: field.id, requirement: z.enum(REQUIREMENT_KEYS) });
const confirmInput = lineInput.extend({ date: field.date, note: field.text(500).nullish() });

export async function confirmRequirement(w: Write, raw: unknown): Promise<Person> {
  authorize(w.actor, 'dispatch.operate');
  const { personId, requirement, date, note } = parse(confirmInput, raw);
  const person = await requireHolder(w, personId, confirmsRequirements);
  if (!needsConfirmation(requirement)) refuse('INVALID', 'requirement', messages.provedByLogs);
  if (date > w.today) refuse('INVALID', 'date', messages.inTheFuture);

  const line = { personId, requirement };
  const data = { date, note: note || null, confirmedByName: w.actor.name, confirmedAt: w.now };
  await w.tx.requirementConfirmation.upsert({
    where: { personId_requirement: line },
    create: { ...line, ...data },
    update: data,
  });
  const after = { requirement, date, note: data.note };
  w.audit({ operation: 'CREATE', recordType: 'EXPERIENCE', recordId: personId, subject: subjectOf(person), after });
  w.changed(personId);
  return person;
}

export async function withdrawConfirmation(w: Write, raw: unknown): Promise<Person> {
  authorize(w.actor, 'dispatch.operate');
  const line = parse(lineInput, raw);
  const person = await requireHolder(w, line.personId, confirmsRequirements);
  const { count } = await w.tx.requirementConfirmation.deleteMany({ where: line });
  if (count === 0) return person;
  const before = { requirement: line.requirement };
  w.audit({ operation: 'DELETE', recordType: 'EXPERIENCE', recordId: person.id, subject: subjectOf(person), before });
  w.changed(person.id);
  return person;
}
