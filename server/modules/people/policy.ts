import type { Actor } from '../../platform/actor';
import type { Person, Prisma } from '../../platform/database/client';
import { can } from '../../shared/permissions';

/** Staff see everyone in their school. A student sees themselves and, once approved, the instructors. */
export function visiblePeople(actor: Actor): Prisma.PersonWhereInput {
  const { schoolId } = actor;
  if (can(actor, 'people.readAll')) return { schoolId };
  const self = { id: actor.personId ?? '' };
  return actor.approved ? { schoolId, OR: [self, { instructs: true }] } : { schoolId, ...self };
}

export type FieldRule = (actor: Actor, person: Person) => boolean;

const isSelf: FieldRule = (actor, person) => person.id === actor.personId;

/** `visiblePeople`, for someone of the actor's school who is already loaded. */
export const seesPerson: FieldRule = (actor, person) =>
  can(actor, 'people.readAll') || isSelf(actor, person) || (actor.approved && person.instructs);

/** Of an instructor, a student learns the name and no more. */
export const seesProfile: FieldRule = (actor, person) => isSelf(actor, person) || can(actor, 'people.readAll');

/** An instructor reads their students' dates, but not a colleague's. */
export const seesDates: FieldRule = (actor, person) =>
  isSelf(actor, person) || can(actor, person.role === 'STUDENT' ? 'people.readAll' : 'directory.read');

export const seesRates: FieldRule = (actor, person) => isSelf(actor, person) || can(actor, 'money.readAll');

export const seesPay: FieldRule = (actor, person) =>
  (isSelf(actor, person) && person.instructs) || can(actor, 'money.readAll');

export const mayManage: FieldRule = (actor, person) =>
  can(actor, person.role === 'STUDENT' ? 'people.manageStudents' : 'people.manageAll');
