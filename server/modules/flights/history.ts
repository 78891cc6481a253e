// Pure: what the edit history keeps of a log, in the API's text forms and with names that outlive the records.
import type { Flight } from '../../platform/database/client';
import type { AuditEntry } from '../../platform/write';
import { LOGBOOK_COUNTS, LOGBOOK_HOURS, METER_FIELDS } from '../../shared/flights/facts';
import { AMOUNT_NAMES } from '../../shared/flights/lines';
import { formatHours, formatMeter, formatMoney } from '../../shared/units';
import type { Parties } from './rates';
import { landingsOf } from './rows';

type Snapshot = Record<string, string | number | boolean | null | undefined>;

const PLAIN_FIELDS = [
  'time',
  'attendance',
  'soloRoute',
  'checkoutType',
  'hobbsInoperative',
  'standbyHours',
  'description',
  'maintenance',
  'mechanic',
  ...LOGBOOK_COUNTS,
] as const;

function subjectOf(flight: Flight, parties: Parties): NonNullable<AuditEntry['subject']> {
  const nameOf = (id: string | null): string | null => parties.people.get(id ?? '')?.name ?? null;
  return {
    date: flight.date,
    type: flight.type,
    aircraft: parties.aircraft.get(flight.aircraftId ?? '')?.tailNumber ?? null,
    student: nameOf(flight.studentId),
    instructor: nameOf(flight.instructorId),
    pilot: nameOf(flight.pilotId) ?? flight.guestName,
  };
}

function snapshotOf(flight: Flight, parties: Parties): Snapshot {
  const formatted = (names: readonly (keyof Flight)[], format: (value: number) => string): Snapshot =>
    Object.fromEntries(names.map((name) => [name, flight[name] === null ? null : format(flight[name] as number)]));
  return {
    ...subjectOf(flight, parties),
    ...Object.fromEntries(PLAIN_FIELDS.map((name) => [name, flight[name]])),
    ...formatted(METER_FIELDS, formatMeter),
    ...formatted(['hours', 'groundHours', ...LOGBOOK_HOURS], formatHours),
    landings: landingsOf(flight)
      .map(({ airport, count }) => `${count}@${airport}`)
      .join(', '),
    ...formatted([...AMOUNT_NAMES, 'payment'], formatMoney),
  };
}

const only = (snapshot: Snapshot, keep: (name: string) => boolean): Snapshot =>
  Object.fromEntries(Object.entries(snapshot).filter(([name]) => keep(name)));

/** The whole log, less what is empty or zero. */
function filledIn(flight: Flight, parties: Parties): Snapshot {
  const snapshot = snapshotOf(flight, parties);
  return only(
    snapshot,
    (name) => Boolean(snapshot[name]) && (name in flight ? flight[name as keyof Flight] !== 0 : true),
  );
}

const entryFor = (operation: string, flight: Flight, parties: Parties): AuditEntry => ({
  operation,
  recordType: 'FLIGHT',
  recordId: flight.id,
  subject: subjectOf(flight, parties),
});

export const creationEntry = (flight: Flight, parties: Parties): AuditEntry => ({
  ...entryFor('CREATE', flight, parties),
  after: filledIn(flight, parties),
});

export const removalEntry = (operation: 'DELETE' | 'VOID', flight: Flight, parties: Parties): AuditEntry => ({
  ...entryFor(operation, flight, parties),
  before: filledIn(flight, parties),
});

/** Only what differs. */
export function editEntry(old: Flight, edited: Flight, parties: Parties): AuditEntry {
  const [before, after] = [snapshotOf(old, parties), snapshotOf(edited, parties)];
  const differs = (name: string): boolean => before[name] !== after[name];
  return { ...entryFor('UPDATE', edited, parties), before: only(before, differs), after: only(after, differs) };
}
