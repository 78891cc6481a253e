import { MAX_IMPORT_ROWS } from '../../../shared/imports';

/** A workbook's number stays a number, so that no decimal mark has to be guessed for it. */
export type Cell = string | number;

export interface Sheet {
  name: string;
  /** Blank rows are kept, so that an index is a row number less one. */
  rows: Cell[][];
}

/** How far down the headings are looked for. A ForeFlight logbook lists every aircraft above them. */
export const HEADING_SEARCH_ROWS = 2000;
/** Rows of data, with room for what stands above them. */
export const MAX_SHEET_ROWS = MAX_IMPORT_ROWS + HEADING_SEARCH_ROWS;
export const MAX_COLUMNS = 1000;

export const isBlank = (cell: Cell | undefined): boolean =>
  cell === undefined || (typeof cell === 'string' && cell.trim() === '');
