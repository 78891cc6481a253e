import type { CSSProperties, ReactNode } from 'react';
import { describeTimes } from '../../../../server/shared/schedule/describe';
import type { Draft } from '../editing/draft';
import classes from './grid.module.css';

/** Where the booking will land. */
export function DraftGhost({ draft, style }: { draft: Draft; style?: CSSProperties }): ReactNode {
  return (
    <div className={classes.ghost} style={style} data-draft aria-hidden>
      {describeTimes(draft.period)}
    </div>
  );
}
