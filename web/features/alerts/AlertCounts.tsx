import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function AlertCounts({ alerts }: { alerts: readonly { level: 'CRITICAL' | 'WARNING' }[] }): ReactNode {
  const t = useText();
  const critical = alerts.filter(({ level }) => level === 'CRITICAL').length;
  const warnings = alerts.length - critical;
  return (
    <Group component="span" gap={6}>
      {critical > 0 && <StatusBadge tone="critical">{t(messages.criticalCount, { count: critical })}</StatusBadge>}
      {warnings > 0 && <StatusBadge tone="warning">{t(messages.warningCount, { count: warnings })}</StatusBadge>}
    </Group>
  );
}
