import type { Flight } from '../../../platform/database/client';
import { refuse } from '../../../platform/refusal';
import type { Write } from '../../../platform/write';
import { hoursOf, LOGBOOK_COUNTS, LOGBOOK_HOURS } from '../../../shared/flights/facts';
import { AMOUNT_NAMES } from '../../../shared/flights/lines';
import { formatHours } from '../../../shared/units';
import { airportsOf } from '../../airports/service';
import { refreshReadings } from '../../fleet/meters';
import { checkFlight, draftFlight, saveFlights, type FlightDraft } from '../../flights/batch';
import { openMonthsCheck } from '../../ledger/batch';
import type { Values } from '../columns';
import { Directory } from '../directory';
import { defineImporter } from '../importer';
import { messages } from '../messages';
import { exportedId, Presence, signatureOf } from '../presence';
import { toTenths } from '../reading/numbers';
import { crewColumnsFor, crewOf } from './crew';
import { flightColumns } from './flight-columns';

type FlightValues = Values<typeof flightColumns>;

const NOT_AN_AIRCRAFT = /room|\bsim|simulator|redbird|frasca|\b[ab]atd\b|\bftd\b|ground|office|briefing|教室|模拟/i;
const NOT_FLOWN = /cancel|no.?show|deleted|void|取消/i;

const IDENTITY = {
  date: true,
  time: true,
  type: true,
  attendance: true,
  aircraftId: true,
  instructorId: true,
  studentId: true,
  pilotId: true,
  guestName: true,
  hours: true,
  preTach: true,
  preHobbs: true,
} as const;
type Identity = Pick<Flight, keyof typeof IDENTITY>;
const signatureFor = (flight: Identity): string =>
  signatureOf(Object.keys(IDENTITY).map((name) => flight[name as keyof Identity]));

const hoursText = (hours: number | undefined): string | undefined =>
  hours === undefined ? undefined : formatHours(toTenths(hours));

/** Null for a row that records no log. Vendors list rooms and simulators as aircraft: time taught in one is ground time. */
function asLogged(values: FlightValues, directory: Directory): FlightValues | null {
  if (NOT_FLOWN.test(values.status ?? '') && !values.attendance) return null;
  const { aircraft, date, time, student, firstName, lastName, instructor, description } = values;
  if (!aircraft || !NOT_AN_AIRCRAFT.test(aircraft) || directory.findAircraft(aircraft)) return values;
  const hours = values.hours || values.groundHours || Number(values.postHobbs) - Number(values.preHobbs);
  if (!instructor || !(hours > 0)) return null;
  const crew = { student, firstName, lastName, instructor };
  return {
    ...crew,
    date,
    time,
    hours,
    type: 'GROUND',
    description: [aircraft, description].filter(Boolean).join(' · '),
  };
}

/** Readings decide the hours where there are any. Vendors print 0 and 0 for a meter that was not read. */
function timeFlown(values: FlightValues): object {
  const pair = (pre?: string, post?: string): (string | undefined)[] =>
    Number(pre ?? 0) || Number(post ?? 0) ? [pre, post] : [];
  const [preHobbs, postHobbs] = pair(values.preHobbs, values.postHobbs);
  const [preTach, postTach] = pair(values.preTach, values.postTach);
  const hasHobbs = (preHobbs ?? postHobbs) !== undefined;
  const hobbsInoperative = values.hobbsInoperative || (!hasHobbs && postTach !== undefined && !values.hours);
  return {
    readings: { preHobbs, postHobbs, preTach, postTach, hobbsInoperative },
    hours: hasHobbs || hobbsInoperative ? undefined : hoursText(values.hours),
  };
}

function inputOf(values: FlightValues, directory: Directory, bill: boolean): object {
  const crew = crewOf(values, directory);
  const { landings, route, description } = values;
  const checkedOut = directory.people.get(crew.pilotId ?? '');
  const landingCount = typeof landings === 'number' && landings > 0 && `Landings: ${landings}`;
  return {
    ...values,
    ...crew,
    ...timeFlown(values),
    groundHours: hoursText(values.groundHours),
    ...(crew.type === 'GROUND' && { hours: hoursText(values.hours || values.groundHours), groundHours: undefined }),
    date: values.date?.date,
    time: values.time ?? values.date?.time,
    soloRoute: values.soloRoute ?? (crew.type === 'SOLO' ? 'LOCAL' : undefined),
    checkoutType:
      values.checkoutType ?? (crew.type !== 'CHECKOUT' ? undefined : checkedOut?.instructs ? 'CFI' : 'PILOT'),
    landings: Array.isArray(landings) ? landings : undefined,
    description: [route, landingCount, description].filter(Boolean).join(' · '),
    logbook: Object.fromEntries([
      ...LOGBOOK_HOURS.map((name) => [name, hoursText(values[name])]),
      ...LOGBOOK_COUNTS.map((name) => [name, values[name]]),
    ]),
    billed: values.billed ?? bill,
    amounts: AMOUNT_NAMES.some((name) => values[name])
      ? Object.fromEntries(AMOUNT_NAMES.map((name) => [name, values[name]]))
      : undefined,
  };
}

/** Finds an exported booking again, for the one log that it can have. */
async function bookingFinder(w: Write): Promise<(sourceId: string | undefined) => string | undefined> {
  const unlogged = await w.tx.booking.findMany({
    where: { schoolId: w.actor.schoolId, flight: null },
    select: { id: true },
  });
  const presence = await Presence.of(w, 'Booking', unlogged);
  const free = new Set(unlogged.map(({ id }) => id));
  return (sourceId) => {
    const id = presence.withSourceId(sourceId);
    return id && free.delete(id) ? id : undefined;
  };
}

async function presentFlights(w: Write): Promise<Presence> {
  const flights = await w.tx.flight.findMany({
    where: { schoolId: w.actor.schoolId },
    select: { id: true, ...IDENTITY },
  });
  return Presence.of(
    w,
    'Flight',
    flights.map((flight) => ({ id: flight.id, signature: signatureFor(flight) })),
  );
}

export const flights = defineImporter({
  columns: flightColumns,
  required: [['date'], ['hours', 'postHobbs', 'postTach', 'groundHours', 'attendance']],
  columnsFor: { ...crewColumnsFor, readings: ['postHobbs', 'postTach'], time: ['time', 'date'] },
  example: {
    date: '2026-03-16',
    time: '09:00',
    type: 'training',
    aircraft: 'N0SAMPLE',
    instructor: 'Sample Instructor',
    student: 'Sample Student',
    pilot: '',
    guestName: '',
    preHobbs: '3010.4',
    postHobbs: '3011.9',
    preTach: '2345.1',
    postTach: '2346.3',
    hours: '',
    groundHours: '0.5',
    landings: '3@KFRG',
    description: '',
  },

  async run({ w, options, eachRow, batchFor, finish, note }) {
    const directory = await Directory.of(w);
    const airports = new Map((await airportsOf(w.tx, w.actor.schoolId)).map((airport) => [airport.code, airport]));
    const parties = { people: directory.people, aircraft: directory.aircraft, airports };
    const presence = await presentFlights(w);
    const bookingFor = await bookingFinder(w);
    const assertOpen = await openMonthsCheck(w);
    const accepted = batchFor<FlightDraft & { signature: string; sourceId?: string }>(async (drafts) => {
      await saveFlights(w, drafts, parties);
      await presence.remember(drafts);
    });
    const metered = new Set<string>();
    let unbilled = 0;
    const rowByKey = new Map<string, number>();
    const leftOut: number[] = [];

    await eachRow(({ number, values: written }) => {
      const values = asLogged(written, directory);
      if (!values) {
        leftOut.push(number);
        return 'leftOut';
      }
      const draft = draftFlight({
        ...inputOf(values, directory, options.bill ?? false),
        bookingId: bookingFor(values.bookingId),
      });
      const { facts } = draft;
      const signature = signatureFor({ ...facts, hours: hoursOf(facts) });
      const sourceId = exportedId('Flight', values.id);
      // Two legs may look alike, but not down to their meter readings.
      const key = sourceId ?? ((facts.preTach ?? facts.preHobbs) !== null && signature);
      if (key && rowByKey.has(key)) refuse('DUPLICATE', null, messages.repeatsRow, { row: rowByKey.get(key) });
      if (key) rowByKey.set(key, number);
      if (presence.claim(signature, sourceId)) return 'skipped';

      checkFlight(w, draft, parties);
      if (draft.billed) assertOpen(facts.date);
      else unbilled++;
      if (facts.aircraftId && facts.postTach !== null) metered.add(facts.aircraftId);
      accepted.push(Object.assign(draft, { signature, sourceId }));
      return 'added';
    });

    if (unbilled > 0) note({ message: messages.unbilled, values: { count: unbilled } });
    if (leftOut.length > 0)
      note({ message: messages.leftOutUnflown, values: { count: leftOut.length, row: leftOut[0] } });
    await finish([...metered], (aircraftId) => refreshReadings(w, aircraftId));
  },
});
