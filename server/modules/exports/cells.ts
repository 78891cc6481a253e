import type { Db } from '../../platform/database/client';
import type { LocalDate } from '../../shared/calendar';
import type { ExportCell, ExportTable } from '../../shared/exports';
import { formatHours, formatMeter, formatMoney } from '../../shared/units';
import { wallClockAt } from '../../shared/zoned';
import { setImmediate as breathe } from 'node:timers/promises';

const PAGE_SIZE = 1000;

/** What an export is of, and how it names people and aircraft. */
export interface Source {
  db: Db;
  schoolId: string;
  timeZone: string;
  dates: { gte?: LocalDate; lte?: LocalDate };
  /** A person's name or an aircraft's tail number. */
  nameOf(id: string | null): string | null;
}

export type Dataset = (source: Source) => Promise<ExportTable>;

type Figure = (value: number | null | undefined) => ExportCell;
const figure =
  (format: (value: number) => string): Figure =>
  (value) =>
    value == null ? null : { number: format(value) };

export const money = figure(formatMoney);
export const meter = figure(formatMeter);
export const hours = figure(formatHours);
export const whole = figure(String);
export const yesNo = (value: unknown): ExportCell => (value ? 'yes' : 'no');
export const json = (value: unknown): ExportCell => (value == null ? null : JSON.stringify(value));

/** On the school's clock, as every date and time in an export is. */
export function clock(instant: Date | null | undefined, timeZone: string): ExportCell {
  if (!instant) return null;
  const { date, time } = wallClockAt(instant, timeZone);
  return `${date} ${time}`;
}

export interface Paging {
  take: number;
  skip?: number;
  cursor?: { id: string };
}

type CellsOf<Row> = Record<string, (row: Row) => ExportCell>;

export function tableOf<Row>(rows: readonly Row[], columns: CellsOf<Row>): ExportTable {
  const cells = Object.values(columns);
  return { headings: Object.keys(columns), rows: rows.map((row) => cells.map((cell) => cell(row))) };
}

/** For tables that grow without end: a page at a time, with pauses in which the server answers others. */
export async function pagedTableOf<Row extends { id: string }>(
  find: (paging: Paging) => Promise<Row[]>,
  columns: CellsOf<NoInfer<Row>>,
): Promise<ExportTable> {
  const table = tableOf([], columns);
  for (let paging: Paging | undefined = { take: PAGE_SIZE }; paging; await breathe()) {
    const page = await find(paging);
    table.rows.push(...tableOf(page, columns).rows);
    const last: Row | undefined = page[PAGE_SIZE - 1];
    paging = last && { take: PAGE_SIZE, skip: 1, cursor: { id: last.id } };
  }
  return table;
}
