import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { attentionForDaysLeft, attentionForHoursLeft, type Attention } from '../../../server/shared/directory';
import { shownHours } from '../../../server/shared/maintenance';
import { parseMeter } from '../../../server/shared/units';
import { useFormat } from '../../ui/format';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import { messages, words } from './messages';

/** Plain text, until it needs attention. */
export function Flagged({ attention, children }: { attention: Attention; children: ReactNode }): ReactNode {
  if (attention === 'NONE') return <span className="figure">{children}</span>;
  return <StatusBadge tone={attention === 'CRITICAL' ? 'critical' : 'warning'}>{children}</StatusBadge>;
}

function Absent({ required }: { required: boolean }): ReactNode {
  const t = useText();
  if (required) return <StatusBadge>{t(words.missing)}</StatusBadge>;
  return (
    <Text span inherit c="dimmed">
      {t(words.notApplicable)}
    </Text>
  );
}

export function DaysLeft({ days, required }: { days: number | null | undefined; required: boolean }): ReactNode {
  const t = useText();
  if (days == null) return <Absent required={required} />;
  return (
    <Flagged attention={attentionForDaysLeft(days)}>
      {t(days < 0 ? messages.daysOverdue : messages.daysLeft, { days: Math.abs(days) })}
    </Flagged>
  );
}

export function HoursLeft({ hours }: { hours: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const left = parseMeter(hours) ?? 0;
  const amount = format.hours(Math.abs(shownHours(left)));
  return (
    <Flagged attention={attentionForHoursLeft(left)}>
      {t(left < 0 ? messages.hoursOverdue : messages.hoursLeft, { hours: amount })}
    </Flagged>
  );
}
