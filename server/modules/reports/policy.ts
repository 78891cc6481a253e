import type { Aircraft, Person } from '../../platform/database/client';
import type { Caller } from '../../platform/services';
import { can } from '../../shared/permissions';
import { maySeeMoneyOf } from '../ledger/policy';

export async function findAccountHolder({ services, actor }: Caller, id: string): Promise<Person | null> {
  const person = await services.db.person.findUnique({ where: { id } });
  return person && maySeeMoneyOf(actor, person) ? person : null;
}

/** A student is never shown pay, not even an empty payroll of their own. */
export async function findEarner(caller: Caller, id: string): Promise<Person | null> {
  return caller.actor.role === 'STUDENT' ? null : findAccountHolder(caller, id);
}

export async function findCostedAircraft({ services, actor }: Caller, id: string): Promise<Aircraft | null> {
  return can(actor, 'reports.read')
    ? services.db.aircraft.findFirst({ where: { id, schoolId: actor.schoolId } })
    : null;
}
