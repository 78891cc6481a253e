import type { Db, Tx } from '../../platform/database/client';
import type { FlightFacts } from '../../shared/flights/facts';
import type { Parties } from './rates';

const distinct = (values: (string | null)[]): string[] => [...new Set(values.filter((value) => value !== null))];

/** At most three statements, for one log or a batch. Records of another school are simply absent. */
export async function loadParties(db: Db | Tx, schoolId: string, logs: readonly FlightFacts[]): Promise<Parties> {
  const personIds = distinct(logs.flatMap((log) => [log.instructorId, log.studentId, log.pilotId]));
  const aircraftIds = distinct(logs.map((log) => log.aircraftId));
  const codes = distinct(logs.flatMap((log) => log.landings.map((landing) => landing.airport)));
  const people = await db.person.findMany({
    where: { schoolId, id: { in: personIds } },
    select: { id: true, name: true, role: true, instructs: true, rentalRate: true, tuitionRate: true, payRate: true },
  });
  const aircraft = aircraftIds.length
    ? await db.aircraft.findMany({
        where: { schoolId, id: { in: aircraftIds } },
        select: { id: true, tailNumber: true, rate: true, surcharge: true },
      })
    : [];
  const airports = codes.length ? await db.airport.findMany({ where: { schoolId, code: { in: codes } } }) : [];
  return {
    people: new Map(people.map((person) => [person.id, person])),
    aircraft: new Map(aircraft.map((row) => [row.id, row])),
    airports: new Map(airports.map((airport) => [airport.code, airport])),
  };
}
