import type { ReactNode } from 'react';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import { levelLabels } from './messages';

export type ReadinessLevel = keyof typeof levelLabels;

const TONES = { READY: 'good', WARNING: 'warning', STOP: 'critical' } as const;

export function ReadinessBadge({ level }: { level: ReadinessLevel }): ReactNode {
  const t = useText();
  return <StatusBadge tone={TONES[level]}>{t(levelLabels[level])}</StatusBadge>;
}
