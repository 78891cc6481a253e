import { Group } from '@mantine/core';
import { IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { DataTable } from '../../ui/DataTable';
import { EmptyState } from '../../ui/EmptyState';
import { NO_VALUE, useFormat } from '../../ui/format';
import { Section } from '../../ui/Section';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type { WorkHistoryQuery } from './__generated__/WorkHistoryQuery.graphql';
import { messages } from './messages';
import { usePager } from './usePager';
import { itemLabel, pointText } from './wording';

export function WorkHistory({ aircraftId }: { aircraftId: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [after, pager] = usePager();
  const [{ node }] = useLiveQuery<WorkHistoryQuery>(
    graphql`
      query WorkHistoryQuery($aircraftId: ID!, $after: String) {
        node(id: $aircraftId) {
          ... on Aircraft {
            maintenanceHistory(first: 8, after: $after) {
              nodes {
                id
                kind
                name
                doneOn
                doneAtTach
                nextDueDate
                nextDueTach
                overflownHours
                overflyExceeded
                note
                recordedByName
              }
              pageInfo {
                hasNextPage
                endCursor
              }
            }
          }
        }
      }
    `,
    { aircraftId, after },
    ['Aircraft'],
  );
  const history = node?.maintenanceHistory;
  return (
    <Section title={t(messages.history)} actions={pager(history?.pageInfo)} flush>
      <DataTable
        label={t(messages.history)}
        rows={history?.nodes ?? []}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={IconTool} title={t(messages.noHistory)} hint={t(messages.noHistoryHint)} />}
        columns={[
          {
            key: 'item',
            header: t(messages.item),
            cell: (entry) => (
              <Group gap="xs">
                {itemLabel(t, entry)}
                {Number(entry.overflownHours) > 0 && (
                  <StatusBadge tone={entry.overflyExceeded ? 'critical' : 'neutral'}>
                    {t(messages.overflownBadge, { hours: Number(entry.overflownHours) })}
                  </StatusBadge>
                )}
              </Group>
            ),
          },
          {
            key: 'done',
            header: t(messages.done),
            card: 'aside',
            cell: (entry) => pointText(format, entry.doneAtTach, entry.doneOn),
          },
          {
            key: 'next',
            header: t(messages.nextDue),
            card: 'wide',
            cell: (entry) => pointText(format, entry.nextDueTach, entry.nextDueDate),
          },
          { key: 'note', header: t(messages.note), card: 'wide', cell: (entry) => entry.note ?? NO_VALUE },
          { key: 'by', header: t(messages.recordedBy), cell: (entry) => entry.recordedByName ?? NO_VALUE },
        ]}
      />
    </Section>
  );
}
