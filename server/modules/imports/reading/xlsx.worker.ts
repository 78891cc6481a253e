// A workbook is read in a thread with a memory limit: its size says little about what it takes to open.
import { parentPort, workerData } from 'node:worker_threads';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { timeAt } from '../../../shared/calendar';
import { isBlank, MAX_COLUMNS, MAX_SHEET_ROWS, type Cell, type Sheet } from './sheet';

export type WorkbookFault = 'unpacksTooLarge' | 'tooManyRows' | 'tooManyCells' | 'notATable';
export type WorkbookResult = { sheets: Sheet[] } | { fault: WorkbookFault };

const MAX_UNPACKED_BYTES = 200 * 1_048_576;
const CHUNK = 1 << 14;
const MINUTE_MS = 60_000;
/** Day zero of the two date systems. A value within days of one is a time or a duration. */
const EPOCHS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const LONGEST_DURATION_MINUTES = 60 * 24 * 60;

/** Counts the bytes that come out, since the sizes that an archive declares may be false. Null past the limit. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array[]> | null {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
    };
    if ((file.originalSize ?? 0) > MAX_UNPACKED_BYTES) size = Infinity;
    else file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length && size <= MAX_UNPACKED_BYTES; start += CHUNK) {
    archive.push(bytes.subarray(start, start + CHUNK), start + CHUNK >= bytes.length);
  }
  return size > MAX_UNPACKED_BYTES ? null : parts;
}

/** The library reads an error, and a formula that was never calculated, as an empty cell. Text gets them reported. */
const exposeErrors = (xml: string): string =>
  xml
    .replaceAll(' t="e"', ' t="str"')
    .replace(/<c r="(\w+)"[^<>]*><f[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g, (cell, address: string) =>
      cell.includes(' t="str"') && cell.includes('<v') ? cell : `<c r="${address}" t="str"><v>#FORMULA!</v></c>`,
    );

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return Number(value.toPrecision(13));
  if (!(value instanceof Date)) return String(value ?? '');
  const rounded = Math.round(value.getTime() / MINUTE_MS) * MINUTE_MS;
  for (const epoch of EPOCHS) {
    const minutes = (rounded - epoch) / MINUTE_MS;
    if (minutes >= 0 && minutes < LONGEST_DURATION_MINUTES) return timeAt(minutes);
  }
  return new Date(rounded).toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

async function read(bytes: Uint8Array): Promise<WorkbookResult> {
  const parts = unpack(bytes);
  if (!parts) return { fault: 'unpacksTooLarge' };
  const files: Record<string, Uint8Array> = {};
  for (const [name, pieces] of parts) {
    const content = Buffer.concat(pieces.splice(0));
    const xml = name.includes('worksheets/') ? content.toString('latin1') : null;
    if (xml && (xml.match(/<\/(?:v|is)><\/c><\/row>/g)?.length ?? 0) > MAX_SHEET_ROWS) return { fault: 'tooManyRows' };
    files[name] = xml ? Buffer.from(exposeErrors(xml), 'latin1') : content;
  }
  const workbook = await readWorkbook(Buffer.from(zipSync(files, { level: 0 }).buffer));
  if (workbook.some(({ data }) => (data[0]?.length ?? 0) > MAX_COLUMNS)) return { fault: 'tooManyCells' };
  const rowOf = (values: unknown[]): Cell[] => {
    const cells = values.map(cellOf);
    return cells.every(isBlank) ? [] : cells;
  };
  return { sheets: workbook.map(({ sheet, data }) => ({ name: sheet, rows: data.map(rowOf) })) };
}

parentPort?.postMessage(await read(workerData as Uint8Array).catch((): WorkbookResult => ({ fault: 'notATable' })));
