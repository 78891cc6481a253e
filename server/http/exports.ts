import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { logbookFile } from '../modules/exports/logbook';
import { quickBooksFiles } from '../modules/exports/quickbooks';
import { exportDataset, exportEverything, templateFor } from '../modules/exports/service';
import { archiveOf, fileOf, type ExportFile } from '../modules/exports/writing';
import { messages } from '../modules/reports/messages';
import { refuse } from '../platform/refusal';
import type { Services } from '../platform/services';
import { field, parse } from '../platform/validation';
import { DATASET_NAMES, EXPORT_FORMATS, LOGBOOK_FORMATS } from '../shared/exports';
import { IMPORT_KINDS } from '../shared/imports';
import { bodyOf } from './body';
import { callerOf } from './caller';

const MAX_TABLE_BYTES = 4 * 1_048_576;
const CONTENT_TYPES: Record<string, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  zip: 'application/zip',
};

const format = z.enum(EXPORT_FORMATS).default('csv');
const datasetQuery = z.object({
  name: z.enum(DATASET_NAMES),
  format,
  from: field.date.optional(),
  to: field.date.optional(),
});
const templateQuery = z.object({ kind: z.enum(IMPORT_KINDS), format });
const logbookQuery = z.object({ id: field.id, format: z.enum(LOGBOOK_FORMATS) });
const cell = z.union([z.string(), z.object({ number: z.string().regex(/^-?\d{1,15}(\.\d{1,6})?$/) }), z.null()]);
const tableInput = z.object({
  format,
  headings: z.array(z.string()).min(1).max(100),
  rows: z.array(z.array(cell).max(100)).max(20_000),
});

function send(c: Context, { name, bytes }: ExportFile): Response {
  return c.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    'Content-Type': CONTENT_TYPES[name.split('.').at(-1) ?? ''] ?? 'application/octet-stream',
    'Content-Disposition': `attachment; filename="${name}"`,
    'Cache-Control': 'private, no-store',
  });
}

function jsonIn(bytes: Buffer | null): unknown {
  try {
    return JSON.parse(String(bytes));
  } catch {
    return null;
  }
}

export function exportRoutes(services: Services): Hono {
  const argumentsOf = (c: Context): object => ({ ...c.req.query(), ...c.req.param() });
  return new Hono()
    .get('/data/export/everything', async (c) => {
      const caller = await callerOf(services, c);
      return send(c, await archiveOf(`runup-${caller.actor.schoolId}`, await exportEverything(caller)));
    })
    .get('/data/export/quickbooks', async (c) => {
      const caller = await callerOf(services, c);
      const { month } = parse(z.object({ month: field.month }), argumentsOf(c));
      const files = await quickBooksFiles(caller, month);
      return send(c, files[0] && files.length === 1 ? files[0] : await archiveOf(`quickbooks-${month}`, files));
    })
    .get('/data/export/logbook', async (c) => {
      const caller = await callerOf(services, c);
      const query = parse(logbookQuery, argumentsOf(c));
      return send(c, await logbookFile(caller, query.id, query.format));
    })
    .get('/data/export/:name', async (c) => {
      const caller = await callerOf(services, c);
      const query = parse(datasetQuery, argumentsOf(c));
      if (query.from && query.to && query.to < query.from) refuse('INVALID', 'to', messages.endsBeforeStart);
      return send(c, await exportDataset(caller, query));
    })
    .get('/data/template/:kind', async (c) => {
      const query = parse(templateQuery, argumentsOf(c));
      return send(c, await templateFor(query.kind, query.format));
    })
    .post('/data/table', async (c) => {
      // A table as a screen shows it. It holds only what the sender could already see.
      await callerOf(services, c);
      const table = parse(tableInput, jsonIn(await bodyOf(c, MAX_TABLE_BYTES)));
      return send(c, await fileOf('table', table, table.format));
    });
}
