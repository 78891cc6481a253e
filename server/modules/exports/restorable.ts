// The six tables that an import reads back. Their headings come from the importers' own columns.
import type { Booking, Flight } from '../../platform/database/client';
import { EXPIRATION_COLUMNS } from '../../shared/expirations';
import type { ExportCell, ExportTable } from '../../shared/exports';
import { LOGBOOK_COUNTS, LOGBOOK_HOURS, METER_FIELDS } from '../../shared/flights/facts';
import { AMOUNT_NAMES } from '../../shared/flights/lines';
import { TRANSACTION_AMOUNTS } from '../../shared/billing';
import { airportsOf } from '../airports/service';
import { landingsOf } from '../flights/rows';
import type { Columns } from '../imports/columns';
import { aircraftColumns, INSPECTIONS } from '../imports/kinds/aircraft';
import { airportColumns } from '../imports/kinds/airports';
import { bookingColumns } from '../imports/kinds/bookings';
import { flightColumns } from '../imports/kinds/flight-columns';
import { peopleColumns } from '../imports/kinds/people';
import { transactionColumns } from '../imports/kinds/transactions';
import {
  clock,
  hours,
  json,
  meter,
  money,
  pagedTableOf,
  tableOf,
  whole,
  yesNo,
  type Dataset,
  type Source,
} from './cells';

const headed = (columns: Columns, { headings, rows }: ExportTable): ExportTable => ({
  headings: headings.map((key) => columns[key]?.label.en ?? key),
  rows,
});

/** Columns that show a row's field of the same name. */
function fields<Name extends string, Value>(
  names: readonly Name[],
  show: (value: Value) => ExportCell,
): Record<string, (row: Record<Name, Value>) => ExportCell> {
  return Object.fromEntries(names.map((name) => [name, (row: Record<Name, Value>) => show(row[name])]));
}
const asText = (value: string | null): ExportCell => value;

const crewOf = ({ nameOf }: Source): Record<string, (row: Booking | Flight) => ExportCell> => ({
  type: (row) => row.type,
  aircraft: (row) => nameOf(row.aircraftId),
  instructor: (row) => nameOf(row.instructorId),
  student: (row) => nameOf(row.studentId),
  pilot: (row) => nameOf(row.pilotId),
  guestName: (row) => row.guestName,
});
const ids = fields(['instructorId', 'studentId', 'pilotId', 'id'], asText);

export const people: Dataset = async ({ db, schoolId }) => {
  const sums = await db.ledgerEntry.groupBy({ by: ['personId', 'kind'], where: { schoolId }, _sum: { amount: true } });
  const [opening, current] = [new Map<string | null, number>(), new Map<string | null, number>()];
  for (const { personId, kind, _sum } of sums) {
    if (kind === 'OPENING') opening.set(personId, _sum.amount ?? 0);
    current.set(personId, (current.get(personId) ?? 0) + (_sum.amount ?? 0));
  }
  const rows = await db.person.findMany({ where: { schoolId }, orderBy: [{ searchName: 'asc' }, { id: 'asc' }] });
  const table = tableOf(rows, {
    ...fields(['name', 'otherName', 'role', 'email', 'phone', 'birthDate', 'locale', 'program'], asText),
    ...fields(['isPilot', 'isCitizen', 'instructs'], yesNo),
    tuition: (person) => money(person.tuitionRate),
    rental: (person) => money(person.rentalRate),
    pay: (person) => money(person.payRate),
    openingBalance: ({ id }) => money(opening.get(id) ?? 0),
    'Current Balance': ({ id }) => money(current.get(id) ?? 0),
    ...fields(Object.values(EXPIRATION_COLUMNS), asText),
    archived: (person) => yesNo(person.archivedAt),
    id: (person) => person.id,
  });
  return headed(peopleColumns, table);
};

export const aircraft: Dataset = async ({ db, schoolId, timeZone }) => {
  const where = { schoolId };
  const fleet = await db.aircraft.findMany({
    where,
    include: { maintenanceItems: true },
    orderBy: { tailNumber: 'asc' },
  });
  const read = await db.meterReading.groupBy({ by: ['aircraftId'], where: { aircraft: where }, _max: { at: true } });
  const flown = await db.flight.groupBy({
    by: ['aircraftId'],
    where: { schoolId, voidedAt: null, postTach: { not: null } },
    _max: { startsAt: true },
  });
  // A reading taken by hand after the last flight needs its date, or restoring that flight would wind it back.
  const readAt = (id: string): Date | null => {
    const at = read.find(({ aircraftId }) => aircraftId === id)?._max.at;
    const lastFlight = flown.find(({ aircraftId }) => aircraftId === id)?._max.startsAt;
    return at && (!lastFlight || at > lastFlight) ? at : null;
  };
  const inspections: Record<string, (row: (typeof fleet)[number]) => ExportCell> = {};
  for (const { kind, name, byTach } of INSPECTIONS) {
    for (const [suffix, part] of [
      ['Done', 'lastDone'],
      ['Due', 'nextDue'],
    ] as const) {
      inspections[name + suffix] = ({ maintenanceItems }) => {
        const item = maintenanceItems.find((each) => each.kind === kind);
        if (!byTach) return item?.[`${part}Date`] ?? null;
        // Work done before a tach was replaced lies below zero on the new one, which no form accepts.
        const tach = item?.[`${part}Tach`] ?? null;
        return meter(tach === null || tach >= 0 ? tach : part === 'nextDue' ? 0 : null);
      };
    }
  }
  const table = tableOf(fleet, {
    ...fields(['tailNumber', 'model'], asText),
    ...fields(['rate', 'surcharge'], money),
    ...fields(['tachTime', 'hobbsTime'], meter),
    readAt: ({ id }) => clock(readAt(id), timeZone),
    ...inspections,
    archived: ({ archivedAt }) => yesNo(archivedAt),
  });
  return headed(aircraftColumns, table);
};

export const airports: Dataset = async ({ db, schoolId }) =>
  headed(
    airportColumns,
    tableOf(await airportsOf(db, schoolId), {
      code: (row) => row.code,
      fee: (row) => money(row.fee),
      perLanding: (row) => yesNo(row.perLanding),
    }),
  );

export const bookings: Dataset = async (source) => {
  const { db, schoolId, dates, timeZone } = source;
  const table = await pagedTableOf(
    (paging) =>
      db.booking.findMany({ ...paging, where: { schoolId, date: dates }, orderBy: [{ date: 'asc' }, { id: 'asc' }] }),
    {
      ...fields(['date', 'startTime', 'endDate', 'endTime'], asText),
      ...crewOf(source),
      ...fields(['status', 'note', 'cancelReason'], asText),
      ...fields(['cancelledAt', 'releasedAt'], (at: Date | null) => clock(at, timeZone)),
      seriesId: (row) => row.seriesId,
      ...ids,
    },
  );
  return headed(bookingColumns, table);
};

export const flights: Dataset = async (source) => {
  const { db, schoolId, dates } = source;
  const table = await pagedTableOf(
    (paging) =>
      db.flight.findMany({ ...paging, where: { schoolId, date: dates }, orderBy: [{ date: 'asc' }, { id: 'asc' }] }),
    {
      ...fields(['date', 'time'], asText),
      ...crewOf(source),
      ...fields(['attendance', 'soloRoute', 'checkoutType'], asText),
      ...fields(METER_FIELDS, meter),
      ...fields(['hobbsInoperative'], yesNo),
      ...fields(['hours', 'groundHours'], hours),
      ...fields(['standbyHours'], whole),
      landings: (flight) =>
        landingsOf(flight)
          .map(({ airport, count }) => `${count}@${airport}`)
          .join(', '),
      ...fields(['description', 'maintenance', 'mechanic'], asText),
      ...fields(LOGBOOK_HOURS, hours),
      ...fields(LOGBOOK_COUNTS, whole),
      ...fields(['billed'], yesNo),
      ...fields([...AMOUNT_NAMES, 'payment'], money),
      voidReason: ({ voidedAt, voidReason }) => voidedAt && (voidReason || 'Voided'),
      stored: ({ payerType, rates, lines }) => json({ payerType, rates, lines }),
      bookingId: (flight) => flight.bookingId,
      ...ids,
    },
  );
  return headed(flightColumns, table);
};

export const transactions: Dataset = async ({ db, schoolId, dates, nameOf }) => {
  const table = await pagedTableOf(
    (paging) =>
      db.transaction.findMany({
        ...paging,
        where: { schoolId, date: dates },
        orderBy: [{ date: 'asc' }, { id: 'asc' }],
      }),
    {
      date: (row) => row.date,
      person: (row) => nameOf(row.personId),
      ...fields(TRANSACTION_AMOUNTS, money),
      ...fields(['method', 'reference', 'description', 'voidReason', 'personId', 'id'], asText),
    },
  );
  return headed(transactionColumns, table);
};
