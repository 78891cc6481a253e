import { useEffect, useMemo } from 'react';
import { useRevalidator, useSearchParams } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import { filterFrom, writeFilter, type Filter } from './filter';
import { placeFrom, rangeFetched, type DateRange, type Place } from './place';

export interface Address {
  place: Place;
  filter: Filter;
  /** The booking whose details are open. */
  bookingId: string | null;
  showsNotices: boolean;
  goTo: (place: Place) => void;
  setFilter: (filter: Filter) => void;
  openBooking: (id: string | null) => void;
  showNotices: (shown: boolean) => void;
}

/** `loaded` is what the route has fetched for this address. */
export function useAddress(loaded: DateRange): Address {
  const [search, setSearch] = useSearchParams();
  const { today } = useViewer();
  const place = placeFrom(search, today);
  const filter = useMemo(() => filterFrom(search), [search]);
  const { revalidate } = useRevalidator();
  // A screen left open on today turns the page at midnight.
  const outdated = rangeFetched(place).from !== loaded.from;
  useEffect(() => {
    if (outdated) void revalidate();
  }, [outdated, revalidate]);

  const change = (edit: (next: URLSearchParams) => void, replace = true): void => {
    const next = new URLSearchParams(location.search);
    edit(next);
    setSearch(next, { replace, preventScrollReset: true });
  };
  const put = (name: string, value: string | null): void =>
    change((next) => (value === null ? next.delete(name) : next.set(name, value)));

  return {
    place,
    filter,
    bookingId: search.get('booking'),
    showsNotices: search.get('panel') === 'notices',
    goTo: ({ view, date }) =>
      change((next) => {
        next.set('view', view);
        next.set('date', date);
        next.delete('booking');
      }, false),
    setFilter: (chosen) => change((next) => writeFilter(next, chosen)),
    openBooking: (id) => put('booking', id),
    showNotices: (shown) => put('panel', shown ? 'notices' : null),
  };
}
