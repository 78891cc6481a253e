import type { ExportCell, ExportTable } from '../../../server/shared/exports';
import { NO_VALUE } from '../../ui/format';

const FIGURE = /^-?\$?\d[\d,]*(\.\d+)?$/;

function wordsIn(node: Node): string {
  if (node instanceof HTMLInputElement) return node.type === 'checkbox' ? (node.checked ? '✓' : '') : node.value;
  if (!(node instanceof Element)) return node.textContent ?? '';
  return node.ariaHidden === 'true' ? '' : ` ${[...node.childNodes].map(wordsIn).join('')} `;
}

const textOf = (node: Node): string => wordsIn(node).replace(/\s+/g, ' ').trim();

function cellOf(cell: HTMLTableCellElement): ExportCell {
  const text = textOf(cell);
  const marked = cell.querySelector<HTMLElement>('[data-number]');
  if (marked?.dataset.number && textOf(marked) === text) return { number: marked.dataset.number };
  if (cell.dataset.align === 'right' && FIGURE.test(text)) return { number: text.replace(/[$,]/g, '') };
  return text === NO_VALUE ? null : text;
}

/** A table as it reads on the screen, with its figures as numbers. */
export function readTable(table: HTMLTableElement): ExportTable {
  const [heading, ...rows] = [...table.rows].map((row) => [...row.cells]);
  return { headings: (heading ?? []).map(textOf), rows: rows.map((cells) => cells.map(cellOf)) };
}
