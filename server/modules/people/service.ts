import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Person } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { foldForSearch } from '../../shared/search';
import { ROLES } from '../../shared/vocabulary';
import { messages } from './messages';

const newPerson = z.object({ name: field.text(100).min(1), role: z.enum(ROLES), email: field.email.nullish() });

export async function createPerson(w: Write, input: z.input<typeof newPerson>): Promise<Person> {
  authorize(w.actor, input.role === 'STUDENT' ? 'people.manageStudents' : 'people.manageAll');
  const { name, role, email } = parse(newPerson, input);
  const { schoolId } = w.actor;
  if (email && (await w.tx.person.count({ where: { schoolId, email } })) > 0)
    refuse('DUPLICATE', 'email', messages.emailTaken);
  const person = await w.tx.person.create({
    data: {
      id: newId('Person'),
      schoolId,
      name,
      searchName: foldForSearch(name),
      role,
      email,
      instructs: role === 'INSTRUCTOR',
      createdAt: w.now,
      approvedAt: w.now,
    },
  });
  w.audit({ operation: 'CREATE', recordType: 'PERSON', recordId: person.id, after: { name, role } });
  w.changed(person.id);
  return person;
}
