import type { ReactNode } from 'react';
import classes from './SaveBar.module.css';

/** A long form's buttons, kept in sight. While `resting`, as with nothing to save, they stay at the form's end. */
export function SaveBar({ resting, children }: { resting?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={classes.bar} data-resting={resting || undefined}>
      {children}
    </div>
  );
}
