import { Group } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { EXPORT_FORMATS, type ExportFormat } from '../../../server/shared/exports';
import { fetchSignedIn, saveFile } from '../../app/download';
import type { TableToolsProps } from '../../ui/tableTools';
import { useText } from '../../ui/text';
import { DownloadMenu } from './DownloadMenu';
import { messages } from './messages';
import { readTable } from './readTable';

/** Exports a table's rows as sorted. It draws them once, hidden, because a phone shows cards with fewer columns. */
export function ExportButton<Row>({ label, columns, rows }: TableToolsProps<Row>): ReactNode {
  const t = useText();
  const table = useRef<HTMLTableElement>(null);
  const [drawn, setDrawn] = useState(false);
  const shown = columns.filter(({ card }) => card !== 'actions');

  async function save(format: ExportFormat): Promise<void> {
    flushSync(() => setDrawn(true));
    const content = table.current && readTable(table.current);
    flushSync(() => setDrawn(false));
    const response = await fetchSignedIn('/data/table', {
      method: 'POST',
      body: JSON.stringify({ ...content, format }),
    });
    if (!response.ok) throw new Error(t(messages.failed));
    saveFile(await response.blob(), `${label}.${format}`);
  }

  const line = (contentOf: (column: (typeof shown)[number]) => ReactNode, key?: number): ReactNode => (
    <tr key={key}>
      {shown.map((column) => (
        <td key={column.key} data-align={column.align}>
          {contentOf(column)}
        </td>
      ))}
    </tr>
  );

  return (
    <>
      <DownloadMenu
        variant="subtle"
        color="gray"
        size="xs"
        aria-label={t(messages.exportOf, { name: label })}
        caption={t(messages.rowsShown, { count: rows.length })}
        formats={EXPORT_FORMATS}
        onChoose={save}
      >
        {t(messages.export)}
      </DownloadMenu>
      {drawn && (
        <table ref={table} hidden>
          <tbody>
            {line(({ header }) => header)}
            {rows.map((row, index) => line(({ cell }) => cell(row), index))}
            {shown.some(({ footer }) => footer != null) && line(({ footer }) => footer)}
          </tbody>
        </table>
      )}
    </>
  );
}

/** The strip under a table. */
export function TableExport<Row>(props: TableToolsProps<Row>): ReactNode {
  return (
    <Group justify="flex-end" px="xs" py={4} style={{ borderTop: '1px solid var(--border)' }}>
      <ExportButton {...props} />
    </Group>
  );
}
