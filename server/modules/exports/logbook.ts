// A pilot's flights at the school, as ForeFlight and MyFlightbook import them.
import type { Aircraft, Flight, Person, Tx } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import type { Caller } from '../../platform/services';
import type { ExportCell, ExportTable, LogbookFormat } from '../../shared/exports';
import { messages } from '../experience/messages';
import { readsExperience } from '../experience/policy';
import { entryOf, type LogbookEntry } from '../experience/rules/logbook';
import { landingsOf } from '../flights/rows';
import { hours, meter, tableOf, whole } from './cells';
import { toCsv, type ExportFile } from './writing';

type Flown = Flight & { aircraft: Aircraft | null; instructor: Person | null };

interface Line extends LogbookEntry {
  flight: Flown;
  dualGiven: number;
  dayFullStops: number;
  airports: string[];
  /** Set when the pilot was the one instructed. */
  instructorName: string | null;
}

/** Every flight that the person was aboard: an instructor is not aboard a solo, a checkride or a rental. */
export const flightsFlownBy = (db: Tx, personId: string): Promise<Flown[]> =>
  db.flight.findMany({
    where: {
      voidedAt: null,
      type: { not: 'GROUND' },
      attendance: { in: ['ON_TIME', 'LATE_ARRIVE'] },
      OR: [
        { studentId: personId },
        { pilotId: personId },
        { instructorId: personId, type: { notIn: ['SOLO', 'CHECKRIDE', 'RENTAL'] } },
      ],
    },
    include: { aircraft: true, instructor: true },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  });

function lineOf(flight: Flown, personId: string): Line {
  const landings = landingsOf(flight);
  const entry = entryOf({ ...flight, landings });
  const airports = landings.map(({ airport }) => airport);
  if (flight.instructorId === personId && ['TRAINING', 'CHECKOUT', 'DISCOVERY'].includes(flight.type)) {
    // The landings, the approaches and the time under the hood were the student's.
    const teaching = {
      dualHours: 0,
      picHours: flight.hours,
      simulatedInstrumentHours: 0,
      landings: 0,
      nightLandings: 0,
      approaches: 0,
    };
    return { ...entry, ...teaching, flight, airports, dualGiven: flight.hours, dayFullStops: 0, instructorName: null };
  }
  const dayFullStops = Math.max(0, (flight.fullStopLandings ?? 0) - entry.nightLandings);
  return {
    ...entry,
    flight,
    airports,
    dayFullStops,
    landings: Math.max(entry.landings, dayFullStops + entry.nightLandings),
    dualGiven: 0,
    instructorName: entry.dualHours > 0 ? (flight.instructor?.name ?? null) : null,
  };
}

const rowsOf = ({ headings, rows }: ExportTable): ExportCell[][] => [headings, ...rows];

function foreFlightRows(lines: Line[]): ExportCell[][] {
  const fleet = new Map(
    lines.flatMap(({ flight: { aircraft } }) => (aircraft ? [[aircraft.id, aircraft] as const] : [])),
  );
  const aircraft = tableOf([...fleet.values()], {
    AircraftID: (row) => row.tailNumber,
    equipType: () => 'aircraft',
    Model: (row) => row.model,
  });
  const flights = tableOf(lines, {
    Date: (line) => line.date,
    AircraftID: (line) => line.flight.aircraft?.tailNumber ?? null,
    From: () => null,
    To: (line) => line.airports.at(-1) ?? null,
    Route: (line) => line.airports.slice(0, -1).join(' '),
    TotalTime: (line) => hours(line.hours),
    PIC: (line) => hours(line.picHours),
    Night: (line) => hours(line.nightHours),
    Solo: (line) => hours(line.soloHours),
    CrossCountry: (line) => hours(line.crossCountryHours),
    DayLandingsFullStop: (line) => whole(line.dayFullStops),
    NightLandingsFullStop: (line) => whole(line.nightLandings),
    AllLandings: (line) => whole(line.landings),
    ActualInstrument: (line) => hours(line.actualInstrumentHours),
    SimulatedInstrument: (line) => hours(line.simulatedInstrumentHours),
    HobbsStart: (line) => meter(line.flight.preHobbs),
    HobbsEnd: (line) => meter(line.flight.postHobbs),
    TachStart: (line) => meter(line.flight.preTach),
    TachEnd: (line) => meter(line.flight.postTach),
    Approach1: (line) => (line.approaches ? `${line.approaches};;;;` : null),
    DualGiven: (line) => hours(line.dualGiven),
    DualReceived: (line) => hours(line.dualHours),
    GroundTraining: (line) => (line.instructorName ? hours(line.flight.groundHours) : null),
    InstructorName: (line) => line.instructorName,
    PilotComments: (line) => line.flight.description,
  });
  const banner = [
    'ForeFlight Logbook Import',
    'This row is required for importing into ForeFlight. Do not delete or modify.',
  ];
  const rows = [banner, [], ['Aircraft Table'], ...rowsOf(aircraft), [], ['Flights Table'], ...rowsOf(flights)];
  return rows.map((row) => flights.headings.map((_, index) => row[index] ?? null));
}

const myFlightbookRows = (lines: Line[]): ExportCell[][] =>
  rowsOf(
    tableOf(lines, {
      Date: (line) => line.date,
      'Tail Number': (line) => line.flight.aircraft?.tailNumber ?? null,
      Model: (line) => line.flight.aircraft?.model ?? null,
      'Total Flight Time': (line) => hours(line.hours),
      Approaches: (line) => whole(line.approaches),
      Landings: (line) => whole(line.landings),
      'FS Day Landings': (line) => whole(line.dayFullStops),
      'FS Night Landings': (line) => whole(line.nightLandings),
      'X-Country': (line) => hours(line.crossCountryHours),
      Night: (line) => hours(line.nightHours),
      IMC: (line) => hours(line.actualInstrumentHours),
      'Simulated Instrument': (line) => hours(line.simulatedInstrumentHours),
      'Dual Received': (line) => hours(line.dualHours),
      CFI: (line) => hours(line.dualGiven),
      PIC: (line) => hours(line.picHours),
      'Solo Time': (line) => hours(line.soloHours),
      Route: (line) => line.airports.join(' '),
      Comments: (line) => line.flight.description,
    }),
  );

export async function logbookFile(
  { services: { db }, actor }: Caller,
  personId: string,
  format: LogbookFormat,
): Promise<ExportFile> {
  const person = await db.person.findFirst({ where: { id: personId, schoolId: actor.schoolId } });
  if (!person || !readsExperience(actor, person)) refuse('NOT_FOUND', 'id', messages.personNotFound);
  const lines = (await flightsFlownBy(db, personId)).map((flight) => lineOf(flight, personId));
  // ForeFlight looks for its banner in the file's first bytes.
  const bytes =
    format === 'foreflight' ? toCsv(foreFlightRows(lines), { forExcel: false }) : toCsv(myFlightbookRows(lines));
  return { name: `logbook-${format}.csv`, bytes };
}
