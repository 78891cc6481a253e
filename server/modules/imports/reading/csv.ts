import { Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { MAX_IMPORT_ROWS } from '../../../shared/imports';
import { sum } from '../../../shared/units';
import { messages } from '../messages';
import { Unreadable } from '../problems';
import { isBlank, MAX_COLUMNS, MAX_SHEET_ROWS, type Cell, type Sheet } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK = 1 << 16;
const MAX_CELLS = 16_000_000;
/** As many as a worksheet has. */
const MAX_LINES = 1_048_576;
const BLANK_ROW: Cell[] = [];

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  bom: true,
});

/** The delimiter that brings out the most known headings, or failing that the most cells. */
function delimiterOf(text: string, knownIn: (row: Cell[]) => number): string {
  const ranked = DELIMITERS.map((delimiter) => {
    const options = { ...optionsFor(delimiter), skip_records_with_error: true, to: 200 };
    const rows = parseAtOnce(text.slice(0, CHUNK), options) as string[][];
    return { delimiter, known: Math.max(0, ...rows.map(knownIn)), cells: sum(rows.map((row) => row.length)) };
  });
  return ranked.sort((a, b) => b.known - a.known || b.cells - a.cells)[0]?.delimiter ?? ',';
}

function occurrences(text: string, mark: string, limit: number): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0 && count <= limit; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** Pauses between pieces, so that the server goes on answering. */
async function* piecesOf(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += CHUNK) {
    yield bytes.subarray(start, start + CHUNK);
    await breathe();
  }
}

export async function readCsv(text: string, knownIn: (row: Cell[]) => number): Promise<Sheet> {
  const delimiter = delimiterOf(text, knownIn);
  if (occurrences(text, delimiter, MAX_CELLS) > MAX_CELLS) throw new Unreadable(messages.tooManyCells);
  const rows: Cell[][] = [];
  let filled = 0;
  try {
    const records = Readable.from(piecesOf(text)).pipe(parse(optionsFor(delimiter))) as AsyncIterable<string[]>;
    for await (const row of records) {
      if (row.length > MAX_COLUMNS) throw new Unreadable(messages.tooManyCells);
      const blank = row.every(isBlank);
      rows.push(blank ? BLANK_ROW : row);
      if (!blank) filled++;
      if (filled > MAX_SHEET_ROWS || rows.length > MAX_LINES) {
        throw new Unreadable(messages.tooManyRows, { limit: MAX_IMPORT_ROWS });
      }
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Unreadable(messages.brokenQuote, {}, { row: Number(error.records) + 1 });
  }
  return { name: '', rows };
}
