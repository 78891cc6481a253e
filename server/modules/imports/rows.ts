// Turns the cells under a table's headings into typed values.
import { MAX_IMPORT_ROWS, type DateOrder, type ImportQuestion } from '../../shared/imports';
import type { Column, Columns, Conventions, Values } from './columns';
import type { Table } from './headings';
import { messages } from './messages';
import { Unreadable, type Remark, type RowProblem } from './problems';
import { dateOrderOf } from './reading/dates';
import { decimalMarkOf, type DecimalMark } from './reading/numbers';
import { isBlank, type Cell } from './reading/sheet';

export interface Row<C extends Columns> {
  number: number;
  values: Values<C>;
}

interface Line {
  number: number;
  cells: Cell[];
}

interface Placed extends Column {
  key: string;
  index: number;
}

const TOTALS = /^(?:(?:grand |sub)?totals?|sum|合计|总计):?$/i;
const UNIT = /^[([]?(?:-|\$(?:\/hr?)?|usd|h|hrs?|hours|text|date|number|decimal|[ymdh/:-]{5,})[)\]]?$/i;
const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|[A-Z/0]+!|#{2,})$/;
const NOTHING = /^(?:[-–—]|n\/a)$/i;
const LONGEST_VALUE = 100;

const trimmed = (cell: Cell): Cell => (typeof cell === 'number' ? cell : cell.replaceAll('\0', '').trim());

export class RowReader<C extends Columns> {
  readonly lines: Line[] = [];
  readonly notes: Remark[] = [];
  question: ImportQuestion | undefined;
  private readonly placed: Placed[];
  private readonly conventions: Conventions;

  constructor(
    private readonly table: Table,
    columns: C,
    keys: (string | null)[],
    given: { dateOrder?: DateOrder; timeZone: string },
  ) {
    this.placed = keys.flatMap((key, index) => (key && columns[key] ? { ...columns[key], key, index } : []));
    for (const [index, cells] of table.sheet.rows.entries()) {
      if (index > table.headingIndex && cells.length > 0) this.admit({ number: index + 1, cells });
    }
    if (this.lines.length > MAX_IMPORT_ROWS) throw new Unreadable(messages.tooManyRows, { limit: MAX_IMPORT_ROWS });
    const [order, contrary] = this.evidence('date', dateOrderOf);
    this.conventions = {
      timeZone: given.timeZone,
      dateOrder: given.dateOrder ?? (contrary ? null : (order ?? null)),
      decimalMarks: this.evidence<DecimalMark>('number', decimalMarkOf),
    };
  }

  /** Leaves out what a report prints besides its data: units, totals, and the headings again on each page. */
  private admit(line: Line): void {
    const words = line.cells.filter((cell) => !isBlank(cell)).map((cell) => String(cell).trim());
    const values = { row: line.number };
    if (words.length === 1 && words[0] === '```') return;
    if (this.table.headings.every((heading, index) => heading === String(line.cells[index] ?? '').trim())) return;
    if (words.some((word) => TOTALS.test(word)) && words.every((word) => TOTALS.test(word) || !/\p{L}/u.test(word))) {
      this.notes.push({ message: messages.leftOutTotals, values });
    } else if (this.lines.length === 0 && words.every((word) => UNIT.test(word))) {
      this.notes.push({ message: messages.leftOutUnits, values });
    } else {
      this.lines.push(line);
    }
  }

  private evidence<Sign>(family: 'date' | 'number', shownBy: (cell: Cell) => Sign | null): Set<Sign> {
    const signs = new Set<Sign>();
    for (const { index } of this.placed.filter(({ type }) => type.family === family)) {
      for (const cell of new Set(this.lines.map(({ cells }) => cells[index] ?? ''))) {
        const sign = String(cell).length > LONGEST_VALUE ? null : shownBy(trimmed(cell));
        if (sign) signs.add(sign);
      }
    }
    return signs;
  }

  private valueOf({ type }: Column, cell: Cell): unknown {
    if (typeof cell === 'number') return type.read(cell, this.conventions);
    if (SPREADSHEET_ERROR.test(cell)) throw new Unreadable(messages.spreadsheetError, { value: cell });
    // "N/A" for a date is a date that does not apply. For an amount it could hide one that is owed.
    if (cell === '' || (NOTHING.test(cell) && (type.family !== 'number' || cell.length === 1))) return undefined;
    const tooLong = type.family !== 'text' && cell.length > LONGEST_VALUE;
    return type.read(tooLong ? `${cell.slice(0, LONGEST_VALUE)}…` : cell, this.conventions);
  }

  /** Null for a row with a cell that cannot be read; each such cell is added to `problems`. */
  read({ number, cells }: Line, problems: RowProblem[]): Row<C> | null {
    if (!cells.slice(this.table.headings.length).every(isBlank)) {
      problems.push({ row: number, field: null, message: messages.extraCells });
      return null;
    }
    const values: Record<string, unknown> = {};
    let sound = true;
    for (const placed of this.placed) {
      try {
        const value = this.valueOf(placed, trimmed(cells[placed.index] ?? ''));
        if (value !== undefined) values[placed.key] = value;
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        sound = false;
        // One answer settles every date, so the question is asked once.
        if (error.detail.question && this.question) continue;
        this.question ??= error.detail.question;
        problems.push({ row: number, field: placed.key, message: error.text, values: error.values });
      }
    }
    return sound ? { number, values: values as Values<C> } : null;
  }
}
