import { authorize, forbid, type Actor } from '../../platform/actor';
import type { Flight, Prisma } from '../../platform/database/client';
import type { FlightFacts } from '../../shared/flights/facts';
import { CUSTOMER_AMOUNTS, PAY_AMOUNTS, SCHOOL_AMOUNTS, type AmountName } from '../../shared/flights/lines';
import { can } from '../../shared/permissions';

type Involved = Pick<Flight, 'instructorId' | 'payerId'>;

/** The person whom a log must name for the actor to see it, or null if they see all of their school's. */
export const limitedTo = (actor: Actor): string | null =>
  can(actor, 'flights.readAll') ? null : (actor.personId ?? '');

export function visibleFlights(actor: Actor): Prisma.FlightWhereInput {
  const id = limitedTo(actor);
  if (id === null) return { schoolId: actor.schoolId };
  return { schoolId: actor.schoolId, OR: [{ instructorId: id }, { studentId: id }, { pilotId: id }] };
}

const isSelf = (actor: Actor, personId: string | null): boolean => personId !== null && personId === actor.personId;

export const seesCharges = (actor: Actor, log: Involved): boolean =>
  can(actor, 'money.readAll') || isSelf(actor, log.payerId);
export const seesPay = (actor: Actor, log: Involved): boolean =>
  can(actor, 'money.readAll') || isSelf(actor, log.instructorId);
export const seesCosts = (actor: Actor): boolean => can(actor, 'reports.read');
export const seesEveryAmount = (actor: Actor): boolean => can(actor, 'money.readAll') && seesCosts(actor);

export const visibleAmounts = (actor: Actor, log: Involved): AmountName[] => [
  ...(seesCharges(actor, log) ? CUSTOMER_AMOUNTS : []),
  ...(seesPay(actor, log) ? PAY_AMOUNTS : []),
  ...(seesCosts(actor) ? SCHOOL_AMOUNTS : []),
];

/** An instructor logs as the instructor or as the renter. */
export function mayLog(actor: Actor, log: Pick<FlightFacts, 'type' | 'instructorId' | 'pilotId'>): boolean {
  if (can(actor, 'flights.addAny')) return true;
  const rents = log.type === 'RENTAL' && isSelf(actor, log.pilotId);
  return can(actor, 'flights.add') && (rents || isSelf(actor, log.instructorId));
}

/** Whoever flies a discovery guest may take their payment; any other is for the office. */
export function authorizePayment(actor: Actor, log: FlightFacts): void {
  if (log.type === 'DISCOVERY' && isSelf(actor, log.instructorId)) return;
  authorize(actor, 'money.record');
}

export function authorizeLog(actor: Actor, log: Pick<FlightFacts, 'type' | 'instructorId' | 'pilotId'>): void {
  if (!mayLog(actor, log)) forbid();
}
