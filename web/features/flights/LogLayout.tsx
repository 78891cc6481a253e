import type { ReactNode } from 'react';
import classes from './LogFields.module.css';

interface LogLayoutProps {
  /** Beside the fields on a wide screen, and after them on a phone. */
  aside: ReactNode;
  /** Always in reach: under the aside, or above the bottom navigation. */
  bar?: ReactNode;
  children: ReactNode;
}

export function LogLayout({ aside, bar, children }: LogLayoutProps): ReactNode {
  return (
    <div className={classes.layout}>
      <div className={classes.column}>{children}</div>
      <div className={classes.aside}>
        {aside}
        {bar && <div className={classes.bar}>{bar}</div>}
      </div>
    </div>
  );
}
