import type { Write } from '../../platform/write';
import type { ImportOptions, LogbookTotals } from '../../shared/imports';
import type { Columns } from './columns';
import type { Remark } from './problems';
import type { Cell } from './reading/sheet';
import type { Row } from './rows';

export type Outcome = 'added' | 'skipped' | 'leftOut';

/** One import as its kind sees it, inside the write that holds all of it. */
export interface ImportRun<C extends Columns> {
  w: Write;
  options: ImportOptions;
  /** The rows above the headings. */
  preamble: Cell[][];
  /** Hands over each readable row. A refusal becomes that row's problem, and the next row is still checked. */
  eachRow(take: (row: Row<C>) => Outcome | Promise<Outcome>): Promise<void>;
  /** Saves in batches, unless this is a dry run or a row had a problem. */
  inBatches<Item>(items: Item[], save: (batch: Item[]) => Promise<unknown>): Promise<void>;
  note(remark: Remark): void;
}

export interface Importer<C extends Columns = Columns> {
  columns: C;
  /** The file must have one column of each list. */
  required: (keyof C & string)[][];
  /** The column for a service's input field, where their names differ. The first that the file has is named. */
  columnsFor?: Record<string, (keyof C & string)[]>;
  /** The template's columns, with an example of each. */
  example: { [Key in keyof C]?: string };
  run(run: ImportRun<C>): Promise<{ totals: LogbookTotals } | void>;
}

export const defineImporter = <C extends Columns>(importer: Importer<C>): Importer => importer as unknown as Importer;
