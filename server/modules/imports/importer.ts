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
  /** Says how to save, and returns the list to put accepted rows on. `eachRow` empties it as it goes. */
  batchFor<Item>(save: (batch: Item[]) => Promise<unknown>): Item[];
  /** Work that follows the rows. Like saving, it is not done in a dry run or once a row has had a problem. */
  finish<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void>;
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
