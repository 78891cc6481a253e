// The changes to a person's record that signing up, signing in and invitations cause.
import type { Person } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import type { Write } from '../../platform/write';
import type { Locale } from '../../shared/messages';
import type { Role } from '../../shared/vocabulary';
import { messages } from './messages';
import { createPerson } from './service';

interface Newcomer {
  accountId: string;
  name: string;
  email: string | null;
  locale: Locale;
  /** Null for someone who signed up: a student who awaits approval. */
  role: Role | null;
}

export async function enrolPerson(w: Write, { accountId, name, email, locale, role }: Newcomer): Promise<Person> {
  const { id } = await createPerson(w, { name, email, role: role ?? 'STUDENT' });
  return w.tx.person.update({ where: { id }, data: { accountId, locale, approvedAt: role ? w.now : null } });
}

export async function linkLogin(w: Write, personId: string, accountId: string): Promise<void> {
  await w.tx.person.update({ where: { id: personId }, data: { accountId } });
  w.changed(personId);
}

export async function setPersonEmail(w: Write, { id, schoolId }: Person, email: string): Promise<Person> {
  if ((await w.tx.person.count({ where: { schoolId, email, id: { not: id } } })) > 0)
    refuse('DUPLICATE', 'email', messages.emailTaken);
  w.changed(id);
  return w.tx.person.update({ where: { id }, data: { email } });
}
