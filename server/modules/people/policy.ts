import type { Actor } from '../../platform/actor';
import type { Prisma } from '../../platform/database/client';
import { can } from '../../shared/permissions';

/** Staff see everyone in their school. A student sees themselves and, once approved, the instructors. */
export function visiblePeople(actor: Actor): Prisma.PersonWhereInput {
  const { schoolId } = actor;
  if (can(actor, 'people.readAll')) return { schoolId };
  const self = { id: actor.personId ?? '' };
  return actor.approved ? { schoolId, OR: [self, { instructs: true }] } : { schoolId, ...self };
}
