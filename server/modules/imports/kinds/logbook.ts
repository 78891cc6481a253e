import { messages as general } from '../../../platform/messages';
import { refuse } from '../../../platform/refusal';
import type { Write } from '../../../platform/write';
import { formatHours, sum, type Tenths } from '../../../shared/units';
import { addPriorEntries } from '../../experience/prior';
import { flightsFlownBy } from '../../exports/logbook';
import { fold, type Values } from '../columns';
import { defineImporter } from '../importer';
import { messages } from '../messages';
import { toTenths } from '../reading/numbers';
import type { Cell } from '../reading/sheet';
import { logbookColumns } from './logbook-columns';

type Entry = Values<typeof logbookColumns>;

const FLIGHT_HOURS = [
  'hours',
  'picHours',
  'dualHours',
  'soloHours',
  'nightHours',
  'crossCountryHours',
  'actualInstrumentHours',
  'simulatedInstrumentHours',
] as const;
const COUNTS = ['landings', 'nightLandings', 'approaches', 'holds'] as const;
const MOST_HOURS = 1000;
const MOST_OF_A_COUNT = 9999;

/** ForeFlight's aircraft table, by tail number. */
function equipmentIn(preamble: Cell[][]): Map<string, { model: string; kind: string }> {
  const headings = preamble.map((row) => row.map(fold)).find((row) => row.includes('aircraftid')) ?? [];
  const cell = (row: Cell[], name: RegExp): string =>
    String(row[headings.findIndex((heading) => name.test(heading))] ?? '').trim();
  return new Map(
    preamble.map((row) => [
      fold(cell(row, /^aircraftid$/)),
      { model: cell(row, /^model$/) || cell(row, /^typecode$/), kind: fold(cell(row, /^equip(ment)?type(faa)?$/)) },
    ]),
  );
}

/** Towered landings are taken as some of the landings of their kind, not as more of them. */
function withCounts(entry: Entry): Entry {
  const of = (name: 'dayLandings' | 'nightLandings' | 'dayTouchAndGoes' | 'nightTouchAndGoes'): number =>
    Math.max(entry[name] ?? 0, entry[`${name}Towered`] ?? 0);
  const packed = [entry.approach1, entry.approach2, entry.approach3, entry.approach4, entry.approach5, entry.approach6];
  return {
    ...entry,
    landings: Math.max(
      entry.landings ?? 0,
      of('dayLandings') + of('nightLandings') + of('dayTouchAndGoes') + of('nightTouchAndGoes'),
    ),
    nightLandings: of('nightLandings'),
    approaches: entry.approaches ?? sum(packed.map((times) => times ?? 0)),
  };
}

/** Time in a training device is not flight time, and its landings keep nobody current. */
function withoutDeviceTime(
  entry: Entry,
  kind: string,
): Entry & { basicDeviceHours?: string; advancedDeviceHours?: string } {
  if (!/atd|ftd|ffs|sim/.test(kind) && !(entry.deviceHours && !entry.hours)) return entry;
  const { date, tailNumber, model, from, to, route, remarks, approaches, holds } = entry;
  const instrument = formatHours(toTenths((entry.simulatedInstrumentHours ?? 0) + (entry.actualInstrumentHours ?? 0)));
  const credit = /aatd|ftd|ffs/.test(kind) ? { advancedDeviceHours: instrument } : { basicDeviceHours: instrument };
  return { date, tailNumber, model, from, to, route, remarks, approaches, holds, ...credit };
}

/** Loose enough to know the same flight in the other logbook's format, or among the school's own logs. */
const signatureFor = (date: string, tailNumber: string | null | undefined, hours: Tenths): string =>
  `${date} ${fold(tailNumber ?? '').slice(0, 20)} ${hours}`;

async function countsPresent(w: Write, personId: string): Promise<Map<string, number>> {
  const prior = await w.tx.priorLogEntry.findMany({ where: { personId } });
  const flown = (await flightsFlownBy(w.tx, personId)).map((flight) => ({
    ...flight,
    tailNumber: flight.aircraft?.tailNumber,
  }));
  const counts = new Map<string, number>();
  for (const { date, tailNumber, hours } of [...prior, ...flown]) {
    const signature = signatureFor(date, tailNumber, hours);
    counts.set(signature, (counts.get(signature) ?? 0) + 1);
  }
  return counts;
}

function assertSound(entry: Entry, today: string): asserts entry is Entry & { date: string } {
  if (!entry.date) refuse('REQUIRED', 'date', general.required);
  // A line of ground training has no total, but then it has no other flight time either.
  if (entry.hours === undefined && FLIGHT_HOURS.some((name) => entry[name]))
    refuse('REQUIRED', 'hours', general.required);
  if (entry.date > today) refuse('INVALID', 'date', messages.flownLater);
  for (const [names, limit] of [
    [FLIGHT_HOURS, MOST_HOURS],
    [COUNTS, MOST_OF_A_COUNT],
  ] as const) {
    for (const name of names) if ((entry[name] ?? 0) > limit) refuse('INVALID', name, general.tooLarge, { limit });
  }
}

const oneLine = (text: string | undefined, limit: number): string | undefined =>
  text
    ?.replace(/\p{Cc}+/gu, ' ')
    .slice(0, limit)
    .replace(/\p{Cs}$/u, '') || undefined;

export const logbook = defineImporter({
  columns: logbookColumns,
  required: [['date'], ['hours']],
  example: {
    date: '2025-06-14',
    tailNumber: 'N0SAMPLE',
    route: 'KFRG KISP KFRG',
    hours: '1.5',
    picHours: '',
    dualHours: '1.5',
    soloHours: '',
    nightHours: '',
    crossCountryHours: '',
    actualInstrumentHours: '',
    simulatedInstrumentHours: '0.3',
    landings: '4',
    nightLandings: '',
    approaches: '',
    holds: '',
    remarks: '',
  },

  async run({ w, options, preamble, eachRow, batchFor }) {
    const person = await w.tx.person.findFirst({ where: { id: options.personId ?? '', schoolId: w.actor.schoolId } });
    if (!person) refuse('REQUIRED', null, messages.whoseLogbook);
    const equipment = equipmentIn(preamble);
    const present = await countsPresent(w, person.id);
    const seen = new Map<string, number>();
    const inFile: Entry[] = [];
    const source = preamble.flat().some((cell) => /foreflight/i.test(String(cell))) ? 'FOREFLIGHT' : 'MYFLIGHTBOOK';
    const entries = batchFor<object>((batch) => addPriorEntries(w, { personId: person.id, source, entries: batch }));

    await eachRow(({ values }) => {
      const aircraft = values.tailNumber ? equipment.get(fold(values.tailNumber)) : undefined;
      const entry = withoutDeviceTime(withCounts(values), aircraft?.kind ?? '');
      assertSound(entry, w.today);
      inFile.push(entry);
      const signature = signatureFor(entry.date, entry.tailNumber, toTenths(entry.hours ?? 0));
      const occurrence = (seen.get(signature) ?? 0) + 1;
      seen.set(signature, occurrence);
      if (occurrence <= (present.get(signature) ?? 0)) return 'skipped';
      entries.push({
        ...entry,
        ...Object.fromEntries(FLIGHT_HOURS.map((name) => [name, formatHours(toTenths(entry[name] ?? 0))])),
        sourceKey: `${signature} ${occurrence}`,
        tailNumber: oneLine(entry.tailNumber, 20),
        model: oneLine(entry.model ?? aircraft?.model, 60),
        route: oneLine([entry.from, entry.route, entry.to].filter(Boolean).join(' '), 200),
        remarks: oneLine(entry.remarks, 2000),
      });
      return 'added';
    });

    const total = (name: (typeof FLIGHT_HOURS)[number] | 'landings'): number =>
      toTenths(sum(inFile.map((entry) => entry[name] ?? 0))) / 10;
    return {
      totals: {
        hours: total('hours'),
        pic: total('picHours'),
        dual: total('dualHours'),
        solo: total('soloHours'),
        night: total('nightHours'),
        crossCountry: total('crossCountryHours'),
        landings: total('landings'),
      },
    };
  },
});
