import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';

type SortValue = string | number | null | undefined;

export interface Column<Row> {
  key: string;
  header: string;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. Give a number for money and hours. Missing values go last. */
  sortBy?: (row: Row) => SortValue;
  align?: 'left' | 'right';
  footer?: ReactNode;
  width?: number | string;
  /** Its place on a phone's card. The first column is the title unless another says so; the rest are labelled values. */
  card?: 'title' | 'aside' | 'wide' | 'actions' | 'hidden';
}

export interface Sort {
  key: string;
  descending?: boolean;
}

export interface Sorting {
  sort: Sort | undefined;
  /** Sorts by the column, or reverses it if it is sorted already. */
  toggle: (key: string) => void;
}

export function useSortedRows<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  initial?: Sort,
): [readonly Row[], Sorting] {
  const { locale } = useIntl();
  const [sort, setSort] = useState(initial);
  const sorting: Sorting = {
    sort,
    toggle: (key) => setSort({ key, descending: sort?.key === key && !sort.descending }),
  };
  const valueOf = columns.find(({ key }) => key === sort?.key)?.sortBy;
  if (!valueOf) return [rows, sorting];

  const collator = new Intl.Collator(locale, { numeric: true });
  const compare = (a: SortValue, b: SortValue): number => {
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
    return sort?.descending ? -order : order;
  };
  return [rows.toSorted((a, b) => compare(valueOf(a), valueOf(b))), sorting];
}
