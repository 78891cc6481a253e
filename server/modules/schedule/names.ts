import type { Booking, Person, Tx } from '../../platform/database/client';
import { peopleOn } from '../../shared/schedule/bookings';

export interface Names {
  people: Map<string, Person>;
  tailNumbers: Map<string, string>;
}

export const peopleOnAll = (bookings: readonly Booking[]): string[] => [...new Set(bookings.flatMap(peopleOn))];
export const aircraftOfAll = (bookings: readonly Booking[]): string[] => [
  ...new Set(bookings.flatMap(({ aircraftId }) => aircraftId ?? [])),
];

/** For text that names the people and aircraft of some bookings: mail, feeds and the edit history. */
export async function loadNames(db: Tx, bookings: readonly Booking[]): Promise<Names> {
  const people = await db.person.findMany({ where: { id: { in: peopleOnAll(bookings) } } });
  const fleet = await db.aircraft.findMany({ where: { id: { in: aircraftOfAll(bookings) } } });
  return {
    people: new Map(people.map((person) => [person.id, person])),
    tailNumbers: new Map(fleet.map(({ id, tailNumber }) => [id, tailNumber])),
  };
}
