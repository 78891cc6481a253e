import { ActionIcon } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { useAction } from '../../app/forms/useAction';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { useViewer } from '../../app/viewer';
import { confirm } from '../../ui/confirm';
import { DataTable, type Column } from '../../ui/DataTable';
import { NO_VALUE, useFormat } from '../../ui/format';
import { common } from '../../ui/messages';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { messages as aircraftMessages } from '../aircraft/messages';
import type { ReadingHistoryDeleteMutation } from './__generated__/ReadingHistoryDeleteMutation.graphql';
import type { ReadingHistoryQuery } from './__generated__/ReadingHistoryQuery.graphql';
import { messages } from './messages';
import { usePager } from './usePager';

type Reading = NonNullable<NonNullable<ReadingHistoryQuery['response']['node']>['meterReadings']>['nodes'][number];

const KINDS = { OPENING: messages.opening, MANUAL: messages.manual, REPLACEMENT: messages.meterReplaced };

export function ReadingHistory({ aircraftId }: { aircraftId: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const [after, pager] = usePager();
  const [{ node }, refetch] = useLiveQuery<ReadingHistoryQuery>(
    graphql`
      query ReadingHistoryQuery($aircraftId: ID!, $after: String) {
        node(id: $aircraftId) {
          ... on Aircraft {
            meterReadings(first: 5, after: $after) {
              nodes {
                id
                kind
                date
                time
                tachTime
                hobbsTime
                oldTachTime
                oldHobbsTime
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
  const [deleteReading] = useAction<ReadingHistoryDeleteMutation>(graphql`
    mutation ReadingHistoryDeleteMutation($input: IdInput!) {
      meterReadingDelete(input: $input) {
        aircraft {
          tachTime
          hobbsTime
          ...MaintenanceItems_aircraft
        }
        userErrors {
          code
          field
          message
        }
      }
    }
  `);
  async function remove(id: string): Promise<void> {
    const question = {
      title: t(messages.deleteReading),
      body: t(messages.deleteReadingBody),
      action: t(common.delete),
      danger: true,
    };
    if ((await confirm(question)) && (await deleteReading({ input: { id } }))) await refetch();
  }

  const meter = (old: string | null | undefined, now: string | null | undefined): ReactNode => (
    <span className="figure">{old ? `${format.meter(old)} → ${format.meter(now)}` : format.meter(now)}</span>
  );
  const columns: Column<Reading>[] = [
    { key: 'kind', header: t(messages.reading), cell: ({ kind }) => t(KINDS[kind]) },
    {
      key: 'when',
      header: t(messages.date),
      card: 'aside',
      cell: ({ date, time }) => `${format.date(date)} ${time ?? ''}`,
    },
    {
      key: 'tach',
      header: t(aircraftMessages.tachTime),
      align: 'right',
      cell: (row) => meter(row.oldTachTime, row.tachTime),
    },
    {
      key: 'hobbs',
      header: t(aircraftMessages.hobbsTime),
      align: 'right',
      cell: (row) => meter(row.oldHobbsTime, row.hobbsTime),
    },
    { key: 'note', header: t(messages.note), cell: ({ note }) => note || NO_VALUE },
    { key: 'by', header: t(messages.recordedBy), cell: ({ recordedByName }) => recordedByName ?? NO_VALUE },
  ];
  if (viewer.can('fleet.manage')) {
    columns.push({
      key: 'actions',
      header: t(common.actions),
      card: 'actions',
      align: 'right',
      cell: ({ id, kind }) =>
        kind !== 'OPENING' && (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t(messages.deleteReading)}
            onClick={() => void remove(id)}
          >
            <IconTrash size={16} />
          </ActionIcon>
        ),
    });
  }
  const readings = node?.meterReadings;
  return (
    <Section title={t(messages.readingHistory)} actions={pager(readings?.pageInfo)} flush>
      <DataTable
        label={t(messages.readingHistory)}
        rows={readings?.nodes ?? []}
        rowKey={({ id }) => id}
        columns={columns}
      />
    </Section>
  );
}
