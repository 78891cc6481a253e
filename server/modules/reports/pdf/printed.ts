/** A document as finished text. It crosses to the worker thread, which only lays it out. */
export interface PrintedDocument extends PrintedContent {
  language: string;
  school: string;
  contact: string;
  footer: string;
  whenEmpty: string;
}

export interface PrintedContent {
  title: string;
  subject: string | null;
  period: string;
  figures: PrintedFigure[];
  tables: PrintedTable[];
  note: string | null;
}

export interface PrintedFigure {
  label: string;
  value: string;
  caption?: string;
  highlighted?: boolean;
}

export interface PrintedColumn {
  label: string;
  /** In points. The column without one takes the rest of the page. */
  width?: number;
  numeric?: boolean;
}

export interface PrintedRow {
  cells: string[];
  /** Small print under the widest column, saying how the amounts were made up. */
  details?: string[];
}

export interface PrintedTable {
  title: string | null;
  columns: PrintedColumn[];
  rows: PrintedRow[];
  totals: string[];
}
