import type { LocalDate } from '../../../shared/calendar';
import { TALLY_KEYS, type Tally } from '../../../shared/experience';
import { sum, type Tenths } from '../../../shared/units';
import type { ActivityType, SoloRoute } from '../../../shared/vocabulary';

/** One line of a pilot's logbook, whether flown here or elsewhere. */
export interface LogbookEntry {
  date: LocalDate;
  hours: Tenths;
  dualHours: Tenths;
  soloHours: Tenths;
  picHours: Tenths;
  nightHours: Tenths;
  crossCountryHours: Tenths;
  actualInstrumentHours: Tenths;
  simulatedInstrumentHours: Tenths;
  basicDeviceHours: Tenths;
  advancedDeviceHours: Tenths;
  landings: number;
  /** To a full stop. */
  nightLandings: number;
  approaches: number;
  holds: number;
}

export interface SchoolFlight {
  type: ActivityType;
  date: LocalDate;
  hours: Tenths;
  soloRoute: SoloRoute | null;
  landings: readonly { count: number }[];
  picHours: Tenths | null;
  nightHours: Tenths | null;
  crossCountryHours: Tenths | null;
  actualInstrumentHours: Tenths | null;
  simulatedInstrumentHours: Tenths | null;
  nightLandings: number | null;
  approaches: number | null;
}

/** A school log as the person at the controls would enter it. A blank logbook field counts as nothing. */
export function entryOf(flight: SchoolFlight): LogbookEntry {
  const { type, date, hours } = flight;
  const dual = type === 'TRAINING' || type === 'CHECKOUT';
  return {
    date,
    hours,
    dualHours: dual ? hours : 0,
    soloHours: type === 'SOLO' ? hours : 0,
    picHours: flight.picHours ?? (dual ? 0 : hours),
    nightHours: flight.nightHours ?? 0,
    crossCountryHours: flight.crossCountryHours ?? (flight.soloRoute === 'CROSS_COUNTRY' ? hours : 0),
    actualInstrumentHours: flight.actualInstrumentHours ?? 0,
    simulatedInstrumentHours: flight.simulatedInstrumentHours ?? 0,
    basicDeviceHours: 0,
    advancedDeviceHours: 0,
    landings: sum(flight.landings.map((landing) => landing.count)),
    nightLandings: flight.nightLandings ?? 0,
    approaches: flight.approaches ?? 0,
    holds: 0,
  };
}

function tallyOfEntry(entry: LogbookEntry): Tally {
  const { hours, dualHours: dual, soloHours: solo, picHours: pic } = entry;
  const within = (part: Tenths): Tenths => Math.min(part, hours);
  // Two parts of one flight are only known to overlap by as much as they exceed it together.
  const both = (one: Tenths, other: Tenths): Tenths => Math.max(0, within(one) + within(other) - hours);
  const instrument = within(entry.actualInstrumentHours + entry.simulatedInstrumentHours);
  return {
    total: hours,
    dual: within(dual),
    solo: within(solo),
    pic: within(pic),
    crossCountry: within(entry.crossCountryHours),
    night: within(entry.nightHours),
    instrument,
    dualCrossCountry: both(dual, entry.crossCountryHours),
    soloCrossCountry: both(solo, entry.crossCountryHours),
    picCrossCountry: both(pic, entry.crossCountryHours),
    dualNight: both(dual, entry.nightHours),
    soloNight: both(solo, entry.nightHours),
    dualInstrument: both(dual, instrument),
    basicDevice: entry.basicDeviceHours,
    advancedDevice: entry.advancedDeviceHours,
    dualNightLandings: hours > 0 && dual >= hours ? entry.nightLandings : 0,
  };
}

export function tallyOf(entries: readonly LogbookEntry[], priorTotals: Partial<Tally> = {}): Tally {
  const tallies = [priorTotals, ...entries.map(tallyOfEntry)];
  return Object.fromEntries(TALLY_KEYS.map((key) => [key, sum(tallies.map((tally) => tally[key] ?? 0))])) as Tally;
}

/** Each total, and the totals that it is part of. */
const WHOLES: Partial<Record<keyof Tally, (keyof Tally)[]>> = {
  dual: ['total'],
  solo: ['total'],
  pic: ['total'],
  crossCountry: ['total'],
  night: ['total'],
  instrument: ['total'],
  dualCrossCountry: ['dual', 'crossCountry'],
  soloCrossCountry: ['solo', 'crossCountry'],
  picCrossCountry: ['pic', 'crossCountry'],
  dualNight: ['dual', 'night'],
  soloNight: ['solo', 'night'],
  dualInstrument: ['dual', 'instrument'],
};

export function impossibleParts(tally: Tally): { part: keyof Tally; whole: keyof Tally }[] {
  return TALLY_KEYS.flatMap((part) => {
    const whole = WHOLES[part]?.find((key) => tally[part] > tally[key]);
    return whole ? [{ part, whole }] : [];
  });
}
