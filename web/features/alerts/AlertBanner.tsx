import { Button, Group } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { Link } from 'react-router-dom';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { useViewer } from '../../app/viewer';
import { Boundary } from '../../ui/Boundary';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import type { AlertBannerQuery } from './__generated__/AlertBannerQuery.graphql';
import { AlertCounts } from './AlertCounts';
import { AlertList } from './AlertList';
import classes from './alerts.module.css';
import { useClearing } from './cleared';
import { messages } from './messages';
import { ALERT_SOURCES, ALERT_TICK_MS } from './watched';

const AT_FIRST = 3;

function Banner(): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const [{ alerts }, refetch] = useLiveQuery<AlertBannerQuery>(
    graphql`
      query AlertBannerQuery {
        alerts {
          key
          level
          ...AlertList_alerts
        }
      }
    `,
    {},
    ALERT_SOURCES,
  );
  useInterval(() => void refetch(), ALERT_TICK_MS, { autoInvoke: true });
  const { shown, clear } = useClearing(alerts ?? []);
  const [expanded, setExpanded] = useState(false);
  const isPhone = useIsPhone();
  if (shown.length === 0) return null;

  const showAll = { size: 'compact-sm', variant: 'subtle', children: t(messages.showAll, { count: shown.length }) };
  const title = (
    <Group component="span" gap="xs">
      {t(messages.title)}
      <AlertCounts alerts={shown} />
    </Group>
  );
  const actions = (
    <>
      {shown.length > AT_FIRST &&
        !expanded &&
        (viewer.can('directory.read') ? (
          <Button component={Link} to="/alerts" {...showAll} />
        ) : (
          <Button onClick={() => setExpanded(true)} {...showAll} />
        ))}
      <Button size="compact-sm" variant="subtle" color="gray" onClick={() => clear(shown)}>
        {t(messages.clearAll)}
      </Button>
    </>
  );
  return (
    <Section title={title} actions={!isPhone && actions} flush>
      <AlertList alerts={expanded ? shown : shown.slice(0, AT_FIRST)} onClear={clear} />
      {isPhone && <div className={classes.footer}>{actions}</div>}
    </Section>
  );
}

/** The most urgent alerts, for the staff's homes. Draws nothing when there are none. */
export function AlertBanner(): ReactNode {
  return (
    <Boundary fallback={null}>
      <Banner />
    </Boundary>
  );
}
