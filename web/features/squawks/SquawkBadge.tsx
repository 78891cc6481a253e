import type { ReactNode } from 'react';
import type { SquawkStatus } from '../../../server/shared/squawks';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import { squawkStatusLabels } from './labels';

const TONES = { GROUNDED: 'critical', OPEN: 'warning', DEFERRED: 'neutral', RESOLVED: 'good' } as const;

export function SquawkBadge({ status }: { status: SquawkStatus }): ReactNode {
  const t = useText();
  return <StatusBadge tone={TONES[status]}>{t(squawkStatusLabels[status])}</StatusBadge>;
}
