import type { Actor } from '../../platform/actor';
import type { Prisma } from '../../platform/database/client';
import { can } from '../../shared/permissions';

/** Leadership sees everyone's money in the school; anyone else, their own. */
export const maySeeMoneyOf = (actor: Actor, person: { id: string; schoolId: string }): boolean =>
  person.schoolId === actor.schoolId && (can(actor, 'money.readAll') || person.id === actor.personId);

export function visibleTransactions(actor: Actor): Prisma.TransactionWhereInput {
  const { schoolId } = actor;
  return can(actor, 'money.readAll') ? { schoolId } : { schoolId, personId: actor.personId ?? '' };
}
