// Loads what a change's bookings refer to, once, so that every field then resolves without waiting for each subscriber.
import type { Context } from '../../../graphql/context';
import type { Aircraft, Booking, Person } from '../../../platform/database/client';
import { aircraftById } from '../../fleet/graphql';
import { people } from '../../people/graphql';
import { seesPerson } from '../../people/policy';
import { aircraftOfAll, peopleOnAll } from '../names';
import { findLogged, logged } from './booking';

/** The same for every viewer, so subscribers share one. */
export interface Related {
  people: Person[];
  fleet: Aircraft[];
  logged: Map<string, boolean>;
}

export async function loadRelated(context: Context, bookings: Booking[]): Promise<Related> {
  const { db } = context.services;
  const cancelled = bookings.filter(({ status }) => status === 'CANCELLED');
  const personIds = [
    ...peopleOnAll(bookings),
    ...new Set(cancelled.flatMap(({ cancelledById }) => cancelledById ?? [])),
  ];
  const cancelledIds = cancelled.map(({ id }) => id);
  const [persons, fleet, logs] = await Promise.all([
    db.person.findMany({ where: { id: { in: personIds } } }),
    db.aircraft.findMany({ where: { id: { in: aircraftOfAll(bookings) } } }),
    cancelledIds.length > 0 ? findLogged(context, cancelledIds) : null,
  ]);
  return { people: persons, fleet, logged: new Map(cancelledIds.map((id) => [id, logs?.has(id) ?? false])) };
}

export function primeRelated(context: Context, related: Related): void {
  for (const person of related.people)
    people.prime(context, person.id, seesPerson(context.actor, person) ? person : null);
  for (const aircraft of related.fleet) aircraftById.prime(context, aircraft.id, aircraft);
  for (const [id, hasLog] of related.logged) logged.prime(context, id, hasLog);
}
