import { startTransition, useEffect, useState, type UIEvent } from 'react';
import { sum } from '../../../../server/shared/units';
import { createStore } from '../../../ui/store';

/** As last measured. All the views fill the same box. */
export const scrollerSize = createStore({ rows: innerHeight, columns: innerWidth });

interface Strips {
  /** Changes when they come to hold other bookings. */
  contents: string | undefined;
  side: 'rows' | 'columns';
  /** The least that each measures, in pixels. */
  sizes: number[];
  /** The one that the view opens on. */
  opening?: number;
}

interface Sight {
  /** The strips to fill now, by index and both included. */
  first: number;
  last: number;
  onScroll: (event: UIEvent) => void;
}

/** A new day or view shows its first frame with only what is in sight filled in. The rest follows straight after. */
export function useSight({ contents, side, sizes, opening = 0 }: Strips): Sight {
  const startOf = (index: number): number => sum(sizes.slice(0, index));
  const [scrolled] = useState(() => createStore(startOf(opening)));
  const onScroll = ({ currentTarget }: UIEvent): void =>
    scrolled.set(side === 'rows' ? currentTarget.scrollTop : currentTarget.scrollLeft);
  // `useDeferredValue` would not wait, as a navigation is a transition already.
  const [filled, setFilled] = useState<Strips['contents'] | null>(null);
  useEffect(() => startTransition(() => setFilled(contents)), [contents]);
  if (filled === contents) return { first: 0, last: Infinity, onScroll };

  const reach = scrollerSize.get()[side];
  const offset = Math.min(scrolled.get(), Math.max(0, sum(sizes) - reach));
  const indexAt = (pixel: number): number => sizes.findLastIndex((_, index) => startOf(index) <= pixel);
  return { first: indexAt(offset), last: indexAt(offset + reach), onScroll };
}
