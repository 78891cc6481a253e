import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { useSearchParams } from 'react-router-dom';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { AuditPageQuery } from './__generated__/AuditPageQuery.graphql';
import { EventTable } from './EventTable';
import { Filters } from './Filters';
import { messages } from './messages';
import { title } from './title';

const query = graphql`
  query AuditPageQuery($first: Int!, $after: String, $filter: AuditEventFilter, $isCounted: Boolean!) {
    ...Filters_query
    auditEvents(first: $first, after: $after, filter: $filter) {
      totalCount @include(if: $isCounted)
      pageInfo {
        hasPreviousPage
        hasNextPage
        endCursor
      }
      nodes {
        ...EventTable_events
      }
    }
  }
`;

export function AuditPage({ queryRef }: ScreenProps<AuditPageQuery>): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const data = usePreloadedQuery<AuditPageQuery>(query, queryRef);
  if (!data.auditEvents) return null;
  const { nodes, totalCount, pageInfo } = data.auditEvents;
  const filters = [...search].filter(([name]) => name !== 'after');
  return (
    <Page title={t(title)} subtitle={t(filters.length > 0 ? messages.filteredCaption : messages.caption)}>
      <Filters query={data} />
      <Section flush>
        <EventTable events={nodes} />
      </Section>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {totalCount !== undefined && t(messages.count, { count: totalCount })}
        </Text>
        <Group gap="xs">
          <Button variant="default" disabled={!pageInfo.hasPreviousPage} onClick={() => setSearch(filters)}>
            {t(messages.newest)}
          </Button>
          <Button
            variant="default"
            disabled={!pageInfo.hasNextPage}
            onClick={() => setSearch([...filters, ['after', pageInfo.endCursor ?? '']])}
          >
            {t(messages.older)}
          </Button>
        </Group>
      </Group>
    </Page>
  );
}
