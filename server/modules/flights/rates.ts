// Pure: the rates that a log is priced at and keeps.
import type { FlightFacts } from '../../shared/flights/facts';
import { payerFieldOf } from '../../shared/flights/shape';
import type { SchoolSettings } from '../../shared/settings';
import type { Cents } from '../../shared/units';
import type { Attendance, Role } from '../../shared/vocabulary';

export type AirportFee = { fee: Cents; perLanding: boolean };

/** Cents, an hour unless flat. Null when it was never set, or when the log has nobody that it could belong to. */
export type FlightRates = {
  rental: Cents | null;
  tuition: Cents | null;
  pay: Cents | null;
  surcharge: Cents | null;
  cost: Cents | null;
  standby: Cents;
  discovery: Cents;
  attendance: Record<Exclude<Attendance, 'ON_TIME'>, Cents>;
  /** The listed airports that the flight landed at. */
  airports: Record<string, AirportFee>;
};

export interface Participant {
  id: string;
  name: string;
  role: Role;
  instructs: boolean;
  rentalRate: Cents | null;
  tuitionRate: Cents | null;
  payRate: Cents | null;
}

/** The records that logs refer to. It may hold more than one log needs, so that a batch loads it once. */
export interface Parties {
  people: ReadonlyMap<string, Participant>;
  aircraft: ReadonlyMap<string, { tailNumber: string; rate: Cents | null; surcharge: Cents }>;
  airports: ReadonlyMap<string, AirportFee>;
}

export interface Payer {
  payerId: string | null;
  payerType: 'STUDENT' | 'INSTRUCTOR' | 'GUEST' | null;
}

function payerIdOf(facts: FlightFacts): string | null {
  const field = payerFieldOf(facts);
  return field === 'studentId' || field === 'pilotId' ? facts[field] : null;
}

export function payerOf(facts: FlightFacts, parties: Parties): Payer {
  if (payerFieldOf(facts) === 'guestName') return { payerId: null, payerType: 'GUEST' };
  const payerId = payerIdOf(facts);
  if (!payerId) return { payerId, payerType: null };
  const rentsAsInstructor = facts.type === 'RENTAL' && parties.people.get(payerId)?.role !== 'STUDENT';
  return { payerId, payerType: rentsAsInstructor ? 'INSTRUCTOR' : 'STUDENT' };
}

export function ratesInForce(facts: FlightFacts, parties: Parties, settings: SchoolSettings): FlightRates {
  const payer = parties.people.get(payerIdOf(facts) ?? '');
  const aircraft = parties.aircraft.get(facts.aircraftId ?? '');
  const airports: FlightRates['airports'] = {};
  for (const { airport } of facts.landings) {
    const listed = parties.airports.get(airport);
    if (listed) airports[airport] = { fee: listed.fee, perLanding: listed.perLanding };
  }
  return {
    rental: payer?.rentalRate ?? null,
    tuition: payer?.tuitionRate ?? null,
    pay: parties.people.get(facts.instructorId ?? '')?.payRate ?? null,
    surcharge: aircraft?.surcharge ?? null,
    cost: aircraft?.rate ?? null,
    standby: settings.standbyRate,
    discovery: settings.discoveryPrice,
    attendance: {
      LATE_ARRIVE: settings.lateArrivalFee,
      LATE_CANCEL: settings.lateCancelFee,
      NO_SHOW: settings.noShowFee,
    },
    airports,
  };
}

/** A rate belongs to a person or an aircraft, so an edit that swaps one leaves the log without that rate. */
export function ratesAfterEdit(own: FlightRates, before: FlightFacts, after: FlightFacts): FlightRates {
  return {
    ...own,
    ...(payerIdOf(before) !== payerIdOf(after) && { rental: null, tuition: null }),
    ...(before.instructorId !== after.instructorId && { pay: null }),
    ...(before.aircraftId !== after.aircraftId && { surcharge: null, cost: null }),
  };
}

/** A landing that an edit adds takes today's fee, so that only an airport missing from the list counts as unlisted. */
export function withAddedAirports(own: FlightRates, before: FlightFacts, today: FlightRates): FlightRates {
  const added = Object.entries(today.airports).filter(([code]) =>
    before.landings.every(({ airport }) => airport !== code),
  );
  return { ...own, airports: { ...Object.fromEntries(added), ...own.airports } };
}

/** The log's own rates, and today's where it had none. */
export function ratesForRecalculation(own: FlightRates, today: FlightRates): FlightRates {
  return {
    ...own,
    rental: own.rental ?? today.rental,
    tuition: own.tuition ?? today.tuition,
    pay: own.pay ?? today.pay,
    surcharge: own.surcharge ?? today.surcharge,
    cost: own.cost ?? today.cost,
    airports: { ...today.airports, ...own.airports },
  };
}
