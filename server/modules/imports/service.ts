import { setImmediate as breathe } from 'node:timers/promises';
import { authorize } from '../../platform/actor';
import { newId } from '../../platform/ids';
import { Refusal } from '../../platform/refusal';
import type { Caller } from '../../platform/services';
import { formatText } from '../../platform/text';
import { write, type Write } from '../../platform/write';
import type { ImportKind, ImportOptions, ImportProgress, ImportReport } from '../../shared/imports';
import type { Locale } from '../../shared/messages';
import type { Columns } from './columns';
import { HeadingMatcher } from './headings';
import type { Importer, ImportRun } from './importer';
import { importers } from './kinds';
import { messages } from './messages';
import { Unreadable, type Remark, type RowProblem } from './problems';
import { readSheets } from './reading/file';
import { RowReader } from './rows';

const BATCH_SIZE = 200;
const LONGEST_IMPORT_MS = 30 * 60_000;
const PAUSE_EVERY_MS = 25;
const SAMPLE_ROWS = 3;

export interface ImportRequest {
  kind: ImportKind;
  bytes: Uint8Array;
  options?: ImportOptions;
  locale?: Locale;
  onProgress?: (progress: ImportProgress) => void;
}

class RollBack extends Error {}

class FileImport {
  private readonly importer: Importer;
  private readonly options: ImportOptions;
  private readonly problems: RowProblem[] = [];
  private readonly notes: Remark[] = [];
  private readonly counts = { added: 0, skipped: 0, leftOut: 0 };
  private readonly found: Pick<ImportReport, 'columns' | 'question' | 'totals'> = { columns: [] };
  private lastPause = 0;

  constructor(private readonly request: ImportRequest) {
    this.importer = importers[request.kind];
    this.options = request.options ?? {};
  }

  private get keeps(): boolean {
    return !this.options.dryRun && this.problems.length === 0;
  }

  /** SQLite answers without ever yielding, so reads would starve without these pauses. */
  private async pause(progress?: ImportProgress): Promise<void> {
    if (performance.now() - this.lastPause < PAUSE_EVERY_MS) return;
    if (progress) this.request.onProgress?.(progress);
    await breathe();
    this.lastPause = performance.now();
  }

  private keep(error: unknown, row: number | null): void {
    if (error instanceof Refusal) {
      this.problems.push(...error.problems.map((problem) => ({ ...problem, row })));
    } else if (error instanceof Unreadable) {
      this.found.question = error.detail.question;
      this.problems.push({ row: error.detail.row ?? row, field: null, message: error.text, values: error.values });
    } else if (!(error instanceof RollBack)) {
      throw error;
    }
  }

  private runFor(w: Write, reader: RowReader<Columns>, preamble: ImportRun<Columns>['preamble']): ImportRun<Columns> {
    let saveBatch = async (): Promise<void> => undefined;
    return {
      w,
      preamble,
      options: this.options,
      note: (remark) => this.notes.push(remark),
      eachRow: async (take) => {
        for (const [done, line] of reader.lines.entries()) {
          await this.pause({ stage: this.keeps ? 'saving' : 'checking', done, total: reader.lines.length });
          const row = reader.read(line, this.problems);
          try {
            if (row) this.counts[await take(row)]++;
          } catch (error) {
            this.keep(error, line.number);
          }
          line.cells.length = 0;
          if ((done + 1) % BATCH_SIZE === 0) await saveBatch();
        }
        await saveBatch();
        this.found.question = reader.question;
      },
      batchFor: <Item>(save: (batch: Item[]) => Promise<unknown>) => {
        const waiting: Item[] = [];
        saveBatch = async () => {
          const batch = waiting.splice(0);
          if (this.keeps && batch.length > 0) await save(batch);
        };
        return waiting;
      },
      finish: async (items, work) => {
        for (const item of this.keeps ? items : []) await this.pause().then(() => work(item));
      },
    };
  }

  private async carryOut(caller: Caller): Promise<void> {
    const { importer, options, request } = this;
    const matcher = new HeadingMatcher(importer.columns, options.mapping);
    const table = matcher.findTable(await readSheets(request.bytes, matcher.knownIn, options.encoding), options.sheet);
    const keys = matcher.keysOf(table);
    const reader = new RowReader(table, importer.columns, keys, { ...options, timeZone: caller.actor.timeZone });
    this.notes.push(...reader.notes);
    const samplesAt = (index: number): string[] =>
      reader.lines.slice(0, SAMPLE_ROWS).map(({ cells }) => String(cells[index] ?? '').slice(0, 60));
    this.found.columns = table.headings.flatMap((heading, index) =>
      heading ? { heading, field: keys[index] ?? null, samples: samplesAt(index) } : [],
    );

    for (const [field = ''] of importer.required.filter((choices) => !choices.some((key) => keys.includes(key)))) {
      const values = { name: importer.columns[field]?.label.en };
      this.problems.push({ row: table.headingIndex + 1, field, message: messages.missingColumn, values });
    }
    if (this.problems.length > 0) return;

    const work = async (w: Write): Promise<void> => {
      const result = await importer.run(this.runFor(w, reader, table.sheet.rows.slice(0, table.headingIndex)));
      this.found.totals = result?.totals;
      if (!this.keeps) throw new RollBack();
      const { added, skipped } = this.counts;
      if (added === 0) return;
      const after = { kind: request.kind, added, skipped };
      w.audit({ operation: 'IMPORT', recordType: 'IMPORT', recordId: newId('Import'), after });
    };
    await write(caller, work, { timeoutMs: LONGEST_IMPORT_MS });
  }

  private headingFor(field: string | null): string | null {
    if (!field) return null;
    const { columns, columnsFor } = this.importer;
    const path = field.split('.');
    const keys = columnsFor?.[field] ?? [path.at(-1) ?? '', path[0] ?? ''];
    const inFile = keys.flatMap((key) => this.found.columns.find((column) => column.field === key)?.heading ?? []);
    return inFile[0] ?? keys.flatMap((key) => columns[key]?.label.en ?? [])[0] ?? null;
  }

  async report(caller: Caller): Promise<ImportReport> {
    await this.carryOut(caller).catch((error: unknown) => this.keep(error, null));
    const { locale = 'en' } = this.request;
    const say = ({ message, values }: Remark): string => formatText(locale, message, values);
    const errors = this.problems.map((problem) => ({
      row: problem.row,
      column: this.headingFor(problem.field),
      message: say(problem),
    }));
    return {
      ...this.found,
      added: errors.length > 0 ? 0 : this.counts.added,
      skipped: this.counts.skipped,
      errors,
      notes: this.notes.map(say),
      fields: Object.entries(this.importer.columns).map(([key, { label }]) => ({ key, label: label[locale] })),
    };
  }
}

/** All of the file goes in, or none of it. What is wrong with a file is in the report, not thrown. */
export function importFile(caller: Caller, request: ImportRequest): Promise<ImportReport> {
  authorize(caller.actor, 'data.import');
  return new FileImport(request).report(caller);
}
