import { useLayoutEffect, useRef, type ReactNode, type UIEvent } from 'react';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import classes from './grid.module.css';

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
    // In a week too wide for the window, today's column comes first.
    const today = scroller.current?.querySelector('button[aria-current=date]');
    today?.scrollIntoView({ block: 'nearest', inline: 'start' });
    scroller.current?.scrollTo(firstOpening.current);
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
