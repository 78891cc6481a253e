import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useViewer } from '../../app/viewer';
import { useFormat } from '../../ui/format';
import { useText } from '../../ui/text';
import type { ReadinessReport_readiness$key } from './__generated__/ReadinessReport_readiness.graphql';
import { FindingList } from './FindingList';
import { messages } from './messages';
import classes from './readiness.module.css';
import { ReadinessBadge } from './ReadinessBadge';

interface ReadinessReportProps {
  readiness: ReadinessReport_readiness$key;
  inForm?: boolean;
}

export function ReadinessReport({ readiness: key, inForm }: ReadinessReportProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const { level, findings, needsOverride, overrides, isToday } = useFragment(
    graphql`
      fragment ReadinessReport_readiness on Readiness {
        level
        isToday
        needsOverride
        findings {
          ...FindingList_findings
        }
        overrides {
          reason
          byName
          at
        }
      }
    `,
    key,
  );
  return (
    <section className={classes.report} data-level={level} aria-label={t(messages.readiness)} aria-live="polite">
      <Group justify="space-between">
        <Text fw={600} size="sm">
          {t(messages.readiness)}
        </Text>
        <ReadinessBadge level={level} />
      </Group>
      {findings.length > 0 ? (
        <FindingList findings={findings} linksInNewTab={inForm} />
      ) : (
        <Text size="sm">{t(messages.allClear)}</Text>
      )}
      {overrides.map(({ reason, byName, at }, index) => (
        <Text key={index} size="sm" fw={500}>
          {t(messages.overridden, { name: byName, time: format.time(at), reason })}
        </Text>
      ))}
      {level === 'STOP' && !isToday && <Text size="sm">{t(messages.savedForLater)}</Text>}
      {needsOverride && !viewer.can('schedule.override') && <Text size="sm">{t(messages.needsOffice)}</Text>}
      <Text size="xs" c="dimmed">
        {t(messages.advice)}
      </Text>
    </section>
  );
}
