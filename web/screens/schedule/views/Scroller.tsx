import { useLayoutEffect, useRef, type ReactNode, type UIEvent } from 'react';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import classes from './grid.module.css';
import { scrollerSize } from './useSight';

interface ScrollerProps {
  /** Where it first stands. Later changes are ignored, so that the view never moves under the user. */
  opening?: ScrollToOptions;
  onScroll?: (event: UIEvent) => void;
  children: ReactNode;
}

export function Scroller({ opening, onScroll, children }: ScrollerProps): ReactNode {
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const firstOpening = useRef(opening);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    scrollerSize.set({ rows: box.clientHeight, columns: box.clientWidth });
    // In a week too wide for the window, today's column comes first.
    box.querySelector('button[aria-current=date]')?.scrollIntoView({ block: 'nearest', inline: 'start' });
    box.scrollTo(firstOpening.current);
  }, []);
  return (
    <div
      ref={scroller}
      className={classes.scroller}
      role="region"
      aria-label={t(messages.schedule)}
      tabIndex={0}
      onScroll={onScroll}
      data-scroller
    >
      {children}
    </div>
  );
}
