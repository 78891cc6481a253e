import type { ReactNode } from 'react';
import { graphql, usePaginationFragment, usePreloadedQuery } from 'react-relay';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { useAllPages } from '../../features/members/useAllPages';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/text';
import type { OverviewPage_query$key } from './__generated__/OverviewPage_query.graphql';
import type { OverviewPageQuery } from './__generated__/OverviewPageQuery.graphql';
import { AircraftTable } from './AircraftTable';
import { messages } from './messages';
import { PeopleTable } from './PeopleTable';

const query = graphql`
  query OverviewPageQuery($archived: Boolean!) {
    fleet(archived: $archived) {
      ...AircraftTable_fleet
    }
    ...OverviewPage_query
  }
`;

const fragment = graphql`
  fragment OverviewPage_query on Query
  @refetchable(queryName: "OverviewPagePeopleQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 500 }, after: { type: "String" }) {
    people(first: $first, after: $after, filter: { archived: $archived }) @connection(key: "OverviewPage_people") {
      edges {
        node {
          role
          instructs
          ...PeopleTable_people
        }
      }
    }
  }
`;

/** The directory's three tables, of the active or of the archived. */
export function OverviewPage({ queryRef }: ScreenProps<OverviewPageQuery>): ReactNode {
  const t = useText();
  const { archived } = queryRef.variables;
  const root = usePreloadedQuery<OverviewPageQuery>(query, queryRef);
  const { data, ...pagination } = usePaginationFragment(fragment, root as OverviewPage_query$key);
  useAllPages(pagination);
  const people = data.people?.edges.map(({ node }) => node) ?? [];
  const office = people.filter(({ role, instructs }) => role !== 'STUDENT' && !instructs);
  const empty = archived ? (
    <EmptyState title={t(messages.nothingArchived)} />
  ) : (
    <EmptyState title={t(messages.nothingYet)} hint={t(messages.nothingYetHint)} />
  );
  const table = { archived, empty };
  return (
    <Page
      width="full"
      title={t(archived ? messages.archived : messages.overview)}
      subtitle={t(archived ? messages.archivedHint : messages.overviewHint)}
    >
      <AircraftTable fleet={root.fleet ?? []} {...table} />
      <PeopleTable group="instructors" people={people.filter(({ instructs }) => instructs)} {...table} />
      <PeopleTable group="students" people={people.filter(({ role }) => role === 'STUDENT')} {...table} />
      {archived && office.length > 0 && <PeopleTable group="staff" people={office} {...table} />}
    </Page>
  );
}
