// What the import screen, the command line and the server agree on.
import { defineMessages } from './messages';

/** In the order to import them: each may refer to those before it. */
export const IMPORT_KINDS = [
  'people',
  'aircraft',
  'airports',
  'bookings',
  'flights',
  'transactions',
  'logbook',
] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const importKindLabels = defineMessages<ImportKind>({
  people: { en: 'People', zh: '人员' },
  aircraft: { en: 'Aircraft', zh: '飞机' },
  airports: { en: 'Airports', zh: '机场' },
  bookings: { en: 'Bookings', zh: '预约' },
  flights: { en: 'Flights', zh: '飞行记录' },
  transactions: { en: 'Transactions', zh: '收付记录' },
  logbook: { en: 'A pilot’s logbook', zh: '飞行员经历记录本' },
});

export const MAX_IMPORT_MEGABYTES = 50;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1_048_576;
export const MAX_IMPORT_ROWS = 200_000;

export const DATE_ORDERS = ['mdy', 'dmy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
export const ENCODINGS = ['gb18030', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface ImportOptions {
  dryRun?: boolean;
  /** Flights only: price them at today's rates and post them to the ledger. */
  bill?: boolean;
  /** Logbooks only: whose it is. */
  personId?: string;
  dateOrder?: DateOrder;
  encoding?: Encoding;
  /** The worksheet, where several would fit. */
  sheet?: string;
  /** From a heading in the file to the column it stands for. Empty text ignores it. */
  mapping?: Record<string, string>;
}

export interface ImportError {
  /** As a spreadsheet numbers it. Null when the fault lies in no one row. */
  row: number | null;
  /** The file's own heading. */
  column: string | null;
  message: string;
}

/** Something the file leaves open, to be answered through the option of that name. */
export interface ImportQuestion {
  option: 'dateOrder' | 'encoding' | 'sheet';
  choices: readonly string[];
}

export type LogbookTotals = Record<'hours' | 'pic' | 'dual' | 'solo' | 'night' | 'crossCountry' | 'landings', number>;

export interface ImportReport {
  /** What a dry run would add. Zero whenever there is an error. */
  added: number;
  /** Rows that were present already. */
  skipped: number;
  errors: ImportError[];
  totals?: LogbookTotals;
  /** What was done that the counts do not show. */
  notes: string[];
  question?: ImportQuestion;
  /** The file's headings, each with the column it was taken for and its first values. */
  columns: { heading: string; field: string | null; samples: string[] }[];
  /** The columns that this kind of file can have. */
  fields: { key: string; label: string }[];
}

export interface ImportProgress {
  stage: 'checking' | 'saving';
  done: number;
  total: number;
}

/** One line of the response to an upload. The last is a report or a failure. */
export type ImportEvent = { progress: ImportProgress } | { report: ImportReport } | { failure: string };
