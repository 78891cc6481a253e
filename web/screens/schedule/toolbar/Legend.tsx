import { IconCheck, IconRepeat, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { bookingStatusLabels } from '../../../../server/shared/labels';
import { ACTIVITY_TYPES } from '../../../../server/shared/vocabulary';
import { ActivityLabel } from '../../../ui/Activity';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import classes from '../SchedulePage.module.css';

const STATUSES = [
  ['RECURRING', IconRepeat],
  ['COMPLETED', IconCheck],
  ['CANCELLED', IconX],
] as const;

export function Legend(): ReactNode {
  const t = useText();
  return (
    <div className={classes.footer}>
      <ul className={classes.legend} aria-label={t(messages.legend)}>
        {ACTIVITY_TYPES.map((type) => (
          <li key={type}>
            <ActivityLabel type={type} />
          </li>
        ))}
      </ul>
      <ul className={`${classes.legend} mantine-visible-from-sm`}>
        {STATUSES.map(([status, Icon]) => (
          <li key={status}>
            <Icon size={12} stroke={2.6} aria-hidden />
            {t(bookingStatusLabels[status])}
          </li>
        ))}
      </ul>
    </div>
  );
}
