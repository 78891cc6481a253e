import { Button, Group, SegmentedControl } from '@mantine/core';
import { IconFlag, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { useSearchParams } from 'react-router-dom';
import { SQUAWK_STATUSES } from '../../../server/shared/squawks';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { useViewer } from '../../app/viewer';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { SquawksPageQuery } from './__generated__/SquawksPageQuery.graphql';
import { messages } from './messages';
import { ReportModal } from './ReportModal';
import { SquawkCard } from './SquawkCard';

const query = graphql`
  query SquawksPageQuery($resolved: Boolean!, $after: String) {
    fleet {
      ...ReportModal_fleet
      openSquawks @skip(if: $resolved) {
        id
        status
        ...SquawkCard_squawk
      }
    }
    squawks(first: 25, after: $after, filter: { statuses: [RESOLVED] }) @include(if: $resolved) {
      nodes {
        id
        ...SquawkCard_squawk
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`;

export function SquawksPage({ queryRef }: ScreenProps<SquawksPageQuery>): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const { fleet, squawks: history } = usePreloadedQuery<SquawksPageQuery>(query, queryRef);
  const { resolved, after } = queryRef.variables;
  const [search, setSearch] = useSearchParams();
  const [reporting, setReporting] = useState(false);
  const unresolved = (fleet ?? [])
    .flatMap(({ openSquawks }) => openSquawks ?? [])
    .toSorted(
      (one, other) =>
        SQUAWK_STATUSES.indexOf(one.status) - SQUAWK_STATUSES.indexOf(other.status) || other.id.localeCompare(one.id),
    );
  const squawks = history?.nodes ?? unresolved;
  const nextPage = history?.pageInfo.hasNextPage && history.pageInfo.endCursor;

  const report = viewer.can('squawks.report') && (
    <Button leftSection={<IconPlus size={16} />} onClick={() => setReporting(true)}>
      {t(messages.report)}
    </Button>
  );
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle)} actions={report}>
      <SegmentedControl
        w="fit-content"
        aria-label={t(messages.show)}
        value={resolved ? 'resolved' : 'unresolved'}
        onChange={(show) => setSearch(show === 'resolved' ? { show } : {})}
        data={(['unresolved', 'resolved'] as const).map((value) => ({ value, label: t(messages[value]) }))}
      />
      {squawks.map((squawk) => (
        <SquawkCard key={squawk.id} squawk={squawk} linkedTo={squawk.id === search.get('id')} />
      ))}
      {squawks.length === 0 && (
        <Section>
          <EmptyState
            icon={IconFlag}
            title={t(resolved ? messages.noneResolved : messages.noneOpen)}
            hint={!resolved && t(messages.noneOpenHint)}
          />
        </Section>
      )}
      {(after || nextPage) && (
        <Group justify="center">
          {after && (
            <Button variant="default" onClick={() => setSearch({ show: 'resolved' })}>
              {t(messages.newest)}
            </Button>
          )}
          {nextPage && (
            <Button variant="default" onClick={() => setSearch({ show: 'resolved', after: nextPage })}>
              {t(messages.older)}
            </Button>
          )}
        </Group>
      )}
      {reporting && <ReportModal fleet={fleet ?? []} onClose={() => setReporting(false)} />}
    </Page>
  );
}
