import { authorize } from '../../platform/actor';
import { busyError } from '../../platform/errors';
import type { Caller } from '../../platform/services';
import type { LocalDate } from '../../shared/calendar';
import { DATASET_NAMES, DATED_DATASETS, type DatasetName, type ExportFormat } from '../../shared/exports';
import type { ImportKind } from '../../shared/imports';
import { importers } from '../imports/kinds';
import type { Dataset, Source } from './cells';
import * as records from './records';
import * as restorable from './restorable';
import { fileOf, type ExportFile } from './writing';

const MOST_ATTEMPTS = 10;

const DATASETS: Record<DatasetName, Dataset> = {
  ...restorable,
  ledger: records.ledger,
  'closed-months': records.closedMonths,
  'maintenance-items': records.maintenanceItems,
  'maintenance-history': records.maintenanceHistory,
  'meter-readings': records.meterReadings,
  squawks: records.squawks,
  unavailability: records.unavailability,
  endorsements: records.endorsements,
  'training-progress': records.trainingProgress,
  'prior-flights': records.priorFlights,
  'prior-totals': records.priorTotals,
  'confirmed-requirements': records.confirmedRequirements,
  files: records.files,
  enquiries: records.enquiries,
  'edit-history': records.editHistory,
};

async function sourceFor(
  { services: { db }, actor: { schoolId, timeZone } }: Caller,
  dates: Source['dates'] = {},
): Promise<Source> {
  const people = await db.person.findMany({ where: { schoolId }, select: { id: true, name: true } });
  const fleet = await db.aircraft.findMany({ where: { schoolId }, select: { id: true, tailNumber: true } });
  const names = new Map([
    ...people.map(({ id, name }) => [id, name] as const),
    ...fleet.map(({ id, tailNumber }) => [id, tailNumber] as const),
  ]);
  return { db, schoolId, timeZone, dates, nameOf: (id) => names.get(id ?? '') ?? null };
}

export async function exportDataset(
  caller: Caller,
  { name, format, from, to }: { name: DatasetName; format: ExportFormat; from?: LocalDate; to?: LocalDate },
): Promise<ExportFile> {
  authorize(caller.actor, DATED_DATASETS.includes(name) ? 'reports.read' : 'data.exportAll');
  return fileOf(name, await DATASETS[name](await sourceFor(caller, { gte: from, lte: to })), format);
}

/** A CSV file for each table. If someone was added meanwhile, it starts again, so that no file names a stranger. */
export async function exportEverything(caller: Caller): Promise<ExportFile[]> {
  authorize(caller.actor, 'data.exportAll');
  const where = { schoolId: caller.actor.schoolId };
  const { db } = caller.services;
  const headcount = async (): Promise<number> =>
    (await db.person.count({ where })) + (await db.aircraft.count({ where }));
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const before = await headcount();
    const source = await sourceFor(caller);
    const files: ExportFile[] = [];
    for (const name of DATASET_NAMES) files.push(await fileOf(name, await DATASETS[name](source), 'csv'));
    if (before === (await headcount())) return files;
  }
  throw busyError();
}

export function templateFor(kind: ImportKind, format: ExportFormat): Promise<ExportFile> {
  const { columns, example } = importers[kind];
  const headings = Object.keys(example).map((key) => columns[key]?.label.en ?? key);
  return fileOf(`${kind}-template`, { headings, rows: [Object.values(example).map((value) => value ?? null)] }, format);
}
