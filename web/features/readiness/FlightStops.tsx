import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useText } from '../../ui/text';
import type { FlightStops_flight$key } from './__generated__/FlightStops_flight.graphql';
import { FindingList } from './FindingList';
import { messages } from './messages';
import classes from './readiness.module.css';

/** The stops that a logged flight was flown against, if any. */
export function FlightStops({ flight }: { flight: FlightStops_flight$key }): ReactNode {
  const t = useText();
  const { readinessStops } = useFragment(
    graphql`
      fragment FlightStops_flight on Flight {
        readinessStops {
          ...FindingList_findings
        }
      }
    `,
    flight,
  );
  if (readinessStops.length === 0) return null;
  return (
    <div className={classes.report} data-level="STOP">
      <Text fw={600} size="sm">
        {t(messages.flownAgainstStop)}
      </Text>
      <FindingList findings={readinessStops} />
    </div>
  );
}
