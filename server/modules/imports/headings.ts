// Finds a file's table and matches its headings to columns, by name and never by position.
import { fold, type Columns } from './columns';
import { messages } from './messages';
import { Unreadable } from './problems';
import { HEADING_SEARCH_ROWS, isBlank, type Cell, type Sheet } from './reading/sheet';

const LONGEST_HEADING = 100;
const UNIT = /\s*[([（](?:\$|usd|\$\/hr?|h|hrs?|hours|faa|local|optional|required|[ymdh/:-]{5,})[)\]）]\s*$/i;

interface Match {
  /** Null for a heading that the user chose to ignore. */
  key: string | null;
  /** Lower is the better claim to the column. */
  rank: number;
}

export interface Table {
  sheet: Sheet;
  headingIndex: number;
  headings: string[];
}

export class HeadingMatcher {
  private readonly matches = new Map<string, Match>();

  constructor(
    private readonly columns: Columns,
    private readonly mapping: Record<string, string> = {},
  ) {
    for (const [key, { label, aliases }] of Object.entries(columns)) {
      for (const [rank, name] of [label.en, label.zh, key, ...aliases].entries()) {
        if (rank < (this.matches.get(fold(name))?.rank ?? Infinity)) this.matches.set(fold(name), { key, rank });
      }
    }
    const chosen = Object.entries(mapping).map(([heading, name]) => {
      const key = name === '' ? null : Object.hasOwn(columns, name) ? name : this.matches.get(fold(name))?.key;
      if (key === undefined) throw new Unreadable(messages.noSuchField, { name });
      return [fold(heading), { key, rank: -1 }] as const;
    });
    for (const [heading, match] of chosen) this.matches.set(heading, match);
  }

  private matchOf(cell: Cell): Match | undefined {
    if (typeof cell === 'number' || cell === '' || cell.length > LONGEST_HEADING) return undefined;
    return this.matches.get(fold(cell)) ?? this.matches.get(fold(cell.replace(UNIT, '')));
  }

  /** How many different columns a row names. */
  readonly knownIn = (row: Cell[]): number => new Set(row.flatMap((cell) => this.matchOf(cell)?.key ?? [])).size;

  private tableIn(sheet: Sheet): Table & { known: number } {
    const top = sheet.rows.slice(0, HEADING_SEARCH_ROWS);
    const known = top.map(this.knownIn);
    const most = Math.max(0, ...known);
    // With hardly a heading known, the first full row is offered for matching by hand.
    const scores =
      most > 1
        ? known
        : top.map((row, index) => row.filter((cell) => !isBlank(cell)).length + 1000 * (known[index] ?? 0));
    const headingIndex = scores.indexOf(Math.max(...scores));
    const headings = (top[headingIndex] ?? []).map((cell) => String(cell).trim());
    return { sheet, headingIndex, headings, known: most };
  }

  findTable(sheets: Sheet[], sheetName?: string): Table {
    const named = sheets.filter(({ name }) => !sheetName || name === sheetName);
    if (sheetName && named.length === 0) throw new Unreadable(messages.noSuchSheet, { name: sheetName });
    const tables = named.map((sheet) => this.tableIn(sheet)).filter(({ headings }) => headings.length > 0);
    const most = Math.max(...tables.map(({ known }) => known));
    const [best, ...rivals] = tables.filter(({ known }) => known > most * 0.75 || known === most);
    if (!best) throw new Unreadable(messages.empty);
    if (rivals.length > 0) {
      const choices = [best, ...rivals].map(({ sheet }) => sheet.name);
      throw new Unreadable(
        messages.whichSheet,
        { names: choices.join(', ') },
        { question: { option: 'sheet', choices } },
      );
    }
    return best;
  }

  /** The column that each heading stands for, or null. */
  keysOf({ headings, headingIndex }: Table): (string | null)[] {
    const absent = Object.keys(this.mapping).find((name) => !headings.some((heading) => fold(heading) === fold(name)));
    if (absent !== undefined) throw new Unreadable(messages.noSuchHeading, { name: absent });
    const matches = headings.map((heading) => this.matchOf(heading));
    return matches.map((match) => {
      if (!match?.key) return null;
      const claims = matches.flatMap((other) => (other?.key === match.key ? other.rank : []));
      if (Math.min(...claims) < match.rank) return null;
      if (claims.filter((rank) => rank === match.rank).length === 1) return match.key;
      throw new Unreadable(
        messages.columnTwice,
        { name: this.columns[match.key]?.label.en },
        { row: headingIndex + 1 },
      );
    });
  }
}
