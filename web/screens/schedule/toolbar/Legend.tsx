import { memo, type ReactNode } from 'react';
import { bookingStatusLabels } from '../../../../server/shared/labels';
import { ACTIVITY_TYPES } from '../../../../server/shared/vocabulary';
import { levelLabels } from '../../../features/readiness/messages';
import { ActivityLabel } from '../../../ui/Activity';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import classes from '../SchedulePage.module.css';
import { MarkKey } from '../views/BookingBlock';

const STATUSES = ['RECURRING', 'COMPLETED', 'CANCELLED'] as const;
const LEVELS = ['WARNING', 'STOP'] as const;

export const Legend = memo(function Legend(): ReactNode {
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
        {STATUSES.map((status) => (
          <MarkKey key={status} of={status}>
            {t(bookingStatusLabels[status])}
          </MarkKey>
        ))}
        {LEVELS.map((level) => (
          <MarkKey key={level} of={level}>
            {t(levelLabels[level])}
          </MarkKey>
        ))}
      </ul>
    </div>
  );
});
