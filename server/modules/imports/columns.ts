// How a kind of file describes its columns, and how each type of cell is read.
import type { LocalDate, LocalTime } from '../../shared/calendar';
import type { DateOrder } from '../../shared/imports';
import type { Message } from '../../shared/messages';
import { foldForSearch } from '../../shared/search';
import { messages } from './messages';
import { Unreadable } from './problems';
import { readMoment, readMonthEnd, readTime, type Moment } from './reading/dates';
import { readDuration, readNumber, type DecimalMark } from './reading/numbers';
import type { Cell } from './reading/sheet';

/** What the file as a whole shows about how it was written. */
export interface Conventions {
  dateOrder: DateOrder | null;
  decimalMarks: ReadonlySet<DecimalMark>;
  timeZone: string;
}

export interface CellType<Value> {
  /** Which of the file's conventions its values bear on. */
  family: 'text' | 'number' | 'date' | 'other';
  read(cell: Cell, conventions: Conventions): Value;
}

export interface Column<Value = unknown> {
  /** The English is the heading in templates and exports. Either language is recognised. */
  label: Message;
  /** Other headings for it. Where a file has several, the earliest listed is used. */
  aliases: readonly string[];
  type: CellType<Value>;
}

export type Columns = Record<string, Column>;
/** A blank cell is undefined. */
export type Values<C extends Columns> = { [Key in keyof C]?: C[Key] extends Column<infer Value> ? Value : never };

/** `aliases` are separated by a vertical bar. */
export const column = <Value>(type: CellType<Value>, en: string, zh: string, aliases = ''): Column<Value> => ({
  type,
  label: { en, zh },
  aliases: aliases.split('|').filter(Boolean),
});

/** Ignores case, accents, spaces and punctuation. */
export const fold = (words: Cell): string => foldForSearch(String(words)).replace(/[^\p{L}\p{N}]/gu, '');

export const text: CellType<string> = {
  family: 'text',
  // An export puts an apostrophe before text that a spreadsheet would take for a formula.
  read: (cell) =>
    String(cell)
      .replace(/^'(?='*[=+\-@＝＋－＠])/, '')
      .normalize('NFC'),
};

/** Decimal text, as the services take it. */
export const decimal: CellType<string> = {
  family: 'number',
  read: (cell, { decimalMarks }) => readNumber(cell, decimalMarks),
};
export const duration: CellType<number> = {
  family: 'number',
  read: (cell, { decimalMarks }) => readDuration(cell, decimalMarks),
};

export const count: CellType<number> = {
  family: 'number',
  read(cell, { decimalMarks }) {
    const value = Number(readNumber(cell, decimalMarks));
    if (!Number.isInteger(value) || value < 0) throw new Unreadable(messages.notAWholeNumber, { value: cell });
    return value;
  },
};

export const moment: CellType<Moment> = {
  family: 'date',
  read: (cell, { dateOrder, timeZone }) => readMoment(cell, dateOrder, timeZone),
};
export const date: CellType<LocalDate> = {
  family: 'date',
  read: (cell, conventions) => moment.read(cell, conventions).date,
};
/** Inspections and medicals run to the end of a calendar month, so they are often written with no day. */
export const dueDate: CellType<LocalDate> = {
  family: 'date',
  read: (cell, conventions) => readMonthEnd(cell) ?? date.read(cell, conventions),
};
export const time: CellType<LocalTime> = { family: 'other', read: readTime };

export const flag: CellType<boolean> = {
  family: 'other',
  read(cell) {
    const word = foldForSearch(String(cell));
    if (/^(y|yes|t|true|1|x|✓|✔|是|有)$/.test(word)) return true;
    if (/^(n|no|f|false|0|否|无)$/.test(word)) return false;
    throw new Unreadable(messages.notYesOrNo, { value: cell });
  },
};

/** One of a list, written as its name, as its label in either language, or as one of its `aliases`. */
export function choice<Name extends string>(
  labels: Record<Name, Message>,
  aliases: Partial<Record<NoInfer<Name>, string>> = {},
): CellType<Name> {
  const names = Object.keys(labels) as Name[];
  const spellings = new Map(
    names.flatMap((name) =>
      [name, labels[name].en, labels[name].zh, ...(aliases[name]?.split('|') ?? [])].map(
        (word) => [fold(word), name] as const,
      ),
    ),
  );
  const choices = names.map((name) => name.toLowerCase().replaceAll('_', ' ')).join(', ');
  return {
    family: 'other',
    read(cell) {
      const name = spellings.get(fold(cell));
      if (!name) throw new Unreadable(messages.notAChoice, { value: cell, choices });
      return name;
    },
  };
}
