import { IconAlertOctagon, IconAlertTriangle, IconCheck, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './StatusBadge.module.css';

export type Tone = 'neutral' | 'info' | 'good' | 'warning' | 'critical';

const ICONS: Partial<Record<Tone, TablerIcon>> = {
  good: IconCheck,
  warning: IconAlertTriangle,
  critical: IconAlertOctagon,
};

interface StatusBadgeProps {
  tone?: Tone;
  icon?: TablerIcon;
  children: ReactNode;
}

export function StatusBadge({ tone = 'neutral', icon: Icon = ICONS[tone], children }: StatusBadgeProps): ReactNode {
  return (
    <span className={classes.badge} data-tone={tone}>
      {Icon && <Icon size={13} stroke={2.2} aria-hidden />}
      {children}
    </span>
  );
}
