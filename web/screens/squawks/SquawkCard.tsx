import { Button, Group, Text, Title } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { SquawkDecision } from '../../../server/shared/squawks';
import { useViewer } from '../../app/viewer';
import { FileList } from '../../features/files/FileList';
import { squawkStatusLabels } from '../../features/squawks/labels';
import { SquawkBadge } from '../../features/squawks/SquawkBadge';
import { useFormat } from '../../ui/format';
import { TailNumber } from '../../ui/TailNumber';
import { useText } from '../../ui/text';
import type { SquawkCard_squawk$key } from './__generated__/SquawkCard_squawk.graphql';
import { AffectedBookings } from './AffectedBookings';
import { DecisionModal } from './DecisionModal';
import { decisionLabels } from './messages';
import classes from './Squawks.module.css';

const fragment = graphql`
  fragment SquawkCard_squawk on Squawk {
    id
    status
    description
    reportedAt
    reportedBy {
      name
    }
    decidedAt
    decidedByName
    decisionNote
    aircraft {
      tailNumber
      model
    }
    photos {
      ...FileList_files
    }
    ...AffectedBookings_squawk
  }
`;

const DECISIONS = Object.keys(decisionLabels) as SquawkDecision[];

export function SquawkCard({ squawk: key, linkedTo }: { squawk: SquawkCard_squawk$key; linkedTo: boolean }): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const squawk = useFragment(fragment, key);
  const { id, status, aircraft } = squawk;
  const [deciding, setDeciding] = useState<SquawkDecision | null>(null);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (linkedTo) card.current?.scrollIntoView({ block: 'nearest' });
  }, [linkedTo]);

  return (
    <article ref={card} className={classes.card} data-status={status} data-linked={linkedTo || undefined}>
      <Group gap="xs">
        <Title order={2}>
          <TailNumber value={aircraft?.tailNumber} />
        </Title>
        <Text size="sm" c="dimmed">
          {aircraft?.model}
        </Text>
        <SquawkBadge status={status} />
      </Group>
      <div className={classes.body}>
        <Text className={classes.words}>{squawk.description}</Text>
        <Text size="xs" c="dimmed">
          {[squawk.reportedBy?.name, format.dateTime(squawk.reportedAt)].filter(Boolean).join(' · ')}
        </Text>
        {squawk.decidedAt && (
          <div className={classes.decision}>
            <Text size="sm" className={classes.words}>
              {squawk.decisionNote}
            </Text>
            <Text size="xs" c="dimmed">
              {[t(squawkStatusLabels[status]), squawk.decidedByName, format.dateTime(squawk.decidedAt)].join(' · ')}
            </Text>
          </div>
        )}
        <FileList files={squawk.photos} />
      </div>
      {viewer.can('squawks.manage') && (
        <Group gap="xs" className={classes.decisions}>
          {DECISIONS.filter((decision) => decision !== status).map((decision) => (
            <Button
              key={decision}
              size="xs"
              variant="default"
              c={decision === 'GROUNDED' ? 'var(--critical)' : undefined}
              onClick={() => setDeciding(decision)}
            >
              {t(decisionLabels[decision])}
            </Button>
          ))}
        </Group>
      )}
      {status === 'GROUNDED' && <AffectedBookings squawk={squawk} />}
      {deciding && (
        <DecisionModal
          {...{ id, decision: deciding, tailNumber: aircraft?.tailNumber }}
          needsNote={deciding === 'DEFERRED' || status === 'GROUNDED'}
          onClose={() => setDeciding(null)}
        />
      )}
    </article>
  );
}
