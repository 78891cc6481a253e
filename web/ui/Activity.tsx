import type { CSSProperties, ReactNode } from 'react';
import { activityLabels } from '../../server/shared/labels';
import type { ActivityType } from '../../server/shared/vocabulary';
import { useText } from './text';

const activityColor = (type: ActivityType): string => `var(--activity-${type.toLowerCase()})`;

/** Sets `--activity` for an edge or dot, and `--activity-fill` for a background under ordinary text. */
export const activityStyle = (type: ActivityType): CSSProperties =>
  ({
    '--activity': activityColor(type),
    '--activity-fill': `color-mix(in srgb, ${activityColor(type)} 22%, var(--surface))`,
  }) as CSSProperties;

export function ActivityLabel({ type }: { type: ActivityType }): ReactNode {
  const t = useText();
  return (
    <span className="activity-label" style={activityStyle(type)}>
      {t(activityLabels[type])}
    </span>
  );
}
