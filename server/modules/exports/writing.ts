// The only code that writes CSV and XLSX, so that no export can hold a formula.
import { promisify } from 'node:util';
import { stringify } from 'csv-stringify/sync';
import { zip } from 'fflate';
import writeWorkbook, { type Cell } from 'write-excel-file/node';
import type { ExportCell, ExportFormat, ExportTable } from '../../shared/exports';

export interface ExportFile {
  name: string;
  bytes: Uint8Array;
}

/** Without it, Excel reads UTF-8 in the computer's own encoding and garbles Chinese. */
const BYTE_ORDER_MARK = '\ufeff';
const LIKE_A_FORMULA = /^(?:'*|\s*)[=+\-@＝＋－＠]|^[\t\r]/;
const NOT_IN_XML = /(?![\t\n\r])\p{Cc}|[\p{Cs}\ufffe\uffff]/gu;
const LONGEST_WORKBOOK_TEXT = 32_767;

function csvText(cell: ExportCell): string {
  if (typeof cell !== 'string') return cell?.number ?? '';
  return LIKE_A_FORMULA.test(cell) ? `'${cell}` : cell;
}

/** Pass `forExcel: false` for a file that another program reads. */
export function toCsv(rows: ExportCell[][], { forExcel = true } = {}): Buffer {
  // Quoting the other separators keeps a cell whole where Excel splits on those instead.
  const text = stringify(
    rows.map((row) => row.map(csvText)),
    { record_delimiter: '\r\n', quoted_match: /[;\t\r\n]/ },
  );
  return Buffer.from((forExcel ? BYTE_ORDER_MARK : '') + text);
}

function workbookCell(cell: ExportCell): Cell {
  if (!cell) return null;
  if (typeof cell === 'string')
    return { type: String, value: cell.replace(NOT_IN_XML, '').slice(0, LONGEST_WORKBOOK_TEXT) };
  const places = cell.number.split('.')[1]?.length ?? 0;
  return { type: Number, value: Number(cell.number), format: places ? `0.${'0'.repeat(places)}` : '0' };
}

function toWorkbook({ headings, rows }: ExportTable): Promise<Buffer> {
  const widthOf = (heading: string, index: number): number =>
    Math.min(
      40,
      3 + Math.max(heading.length, 8, ...rows.slice(0, 50).map((row) => csvText(row[index] ?? null).length)),
    );
  const titles = headings.map((heading): Cell => ({
    type: String,
    value: heading.replace(NOT_IN_XML, ''),
    fontWeight: 'bold',
  }));
  return writeWorkbook([titles, ...rows.map((row) => row.map(workbookCell))], {
    stickyRowsCount: 1,
    columns: headings.map((heading, index) => ({ width: widthOf(heading, index) })),
  }).toBuffer();
}

export async function fileOf(name: string, table: ExportTable, format: ExportFormat): Promise<ExportFile> {
  return {
    name: `${name}.${format}`,
    bytes: format === 'csv' ? toCsv([table.headings, ...table.rows]) : await toWorkbook(table),
  };
}

export async function archiveOf(name: string, files: readonly ExportFile[]): Promise<ExportFile> {
  const entries = Object.fromEntries(files.map((file) => [file.name, file.bytes]));
  return { name: `${name}.zip`, bytes: await promisify<typeof entries, Uint8Array>(zip)(entries) };
}
