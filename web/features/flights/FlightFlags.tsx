import { Group } from '@mantine/core';
import { IconBan } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type { FlightFlags_flight$key } from './__generated__/FlightFlags_flight.graphql';
import { messages } from './messages';

const WARNINGS = [
  'readingMismatch',
  'flownAgainstStop',
  'needsPricing',
  'evidencePending',
  'hasUnlistedAirport',
] as const;

export function FlightFlags({ flight: flightRef }: { flight: FlightFlags_flight$key }): ReactNode {
  const t = useText();
  const flight = useFragment(
    graphql`
      fragment FlightFlags_flight on Flight {
        readingMismatch
        flownAgainstStop
        needsPricing
        evidencePending
        hasUnlistedAirport
        isBilled
        voidedAt
      }
    `,
    flightRef,
  );
  if (flight.voidedAt) return <StatusBadge icon={IconBan}>{t(messages.voided)}</StatusBadge>;
  const warnings = WARNINGS.filter((name) => flight[name]);
  if (warnings.length === 0 && flight.isBilled) return null;
  return (
    <Group gap={4} component="span" display="inline-flex">
      {warnings.map((name) => (
        <StatusBadge key={name} tone="warning">
          {t(messages[name])}
        </StatusBadge>
      ))}
      {!flight.isBilled && <StatusBadge>{t(messages.unbilled)}</StatusBadge>}
    </Group>
  );
}
