import { ActionIcon, NativeSelect } from '@mantine/core';
import { IconSortAscending, IconSortDescending } from '@tabler/icons-react';
import type { MouseEventHandler, ReactNode } from 'react';
import type { Column, Sorting } from './columns';
import classes from './DataTable.module.css';
import { messages } from './messages';
import { useText } from './text';

const FEWEST_ROWS_TO_SORT = 6;

interface DataCardsProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
  sorting: Sorting;
  clickHandler: (row: Row) => MouseEventHandler | undefined;
}

interface CardProps<Row> {
  columns: readonly Column<Row>[];
  contentOf: (column: Column<Row>) => ReactNode;
}

function Card<Row>({ columns, contentOf }: CardProps<Row>): ReactNode {
  const title = columns.find(({ card }) => card === 'title') ?? columns.find(({ card }) => !card);
  const cells = columns
    .map((column) => ({ ...column, card: column === title ? 'title' : column.card, content: contentOf(column) }))
    .filter(({ content }) => content != null && content !== false && content !== '');
  const placed = (place: string): ReactNode[] =>
    cells.filter(({ card }) => card === place).map(({ key, content }) => <div key={key}>{content}</div>);
  return (
    <>
      <div className={classes.cardHead}>
        <div className={classes.cardTitle}>{placed('title')}</div>
        <div className={classes.cardAside}>{placed('aside')}</div>
      </div>
      <dl className={classes.cardValues}>
        {cells
          .filter(({ card }) => !card || card === 'wide')
          .map(({ key, header, card, content }) => (
            <div key={key} data-card={card}>
              <dt>{header}</dt>
              <dd>{content}</dd>
            </div>
          ))}
      </dl>
      <div className={classes.cardActions}>{placed('actions')}</div>
    </>
  );
}

export function DataCards<Row>({
  label,
  columns,
  rows,
  rowKey,
  sorting,
  clickHandler,
}: DataCardsProps<Row>): ReactNode {
  const t = useText();
  const { sort, toggle } = sorting;
  const choices = columns.filter(({ sortBy }) => sortBy).map(({ key, header }) => ({ value: key, label: header }));
  return (
    <>
      {choices.length > 0 && rows.length >= FEWEST_ROWS_TO_SORT && (
        <div className={classes.cardSort}>
          <NativeSelect
            variant="unstyled"
            flex={1}
            aria-label={t(messages.sortBy)}
            value={sort?.key ?? ''}
            data={[{ value: '', label: t(messages.sortBy), disabled: true }, ...choices]}
            onChange={(event) => toggle(event.currentTarget.value)}
          />
          {sort && (
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t(messages.reverseOrder)}
              onClick={() => toggle(sort.key)}
            >
              {sort.descending ? <IconSortDescending size={18} /> : <IconSortAscending size={18} />}
            </ActionIcon>
          )}
        </div>
      )}
      <ul className={classes.cards} aria-label={label}>
        {rows.map((row) => (
          <li key={rowKey(row)} onClick={clickHandler(row)}>
            <Card columns={columns} contentOf={({ cell }) => cell(row)} />
          </li>
        ))}
        {columns.some(({ footer }) => footer != null) && (
          <li data-footer>
            <Card columns={columns} contentOf={({ footer }) => footer} />
          </li>
        )}
      </ul>
    </>
  );
}
