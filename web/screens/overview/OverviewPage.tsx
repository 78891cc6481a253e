import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { graphql, usePaginationFragment, usePreloadedQuery } from 'react-relay';
import { matcherFor } from '../../../server/shared/search';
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
      tailNumber
      model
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
          name
          otherName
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
  const [typed, setTyped] = useState('');
  const matches = matcherFor(useDeferredValue(typed));
  const fleet = root.fleet?.filter(({ tailNumber, model }) => matches(tailNumber, model)) ?? [];
  const people =
    data.people?.edges.map(({ node }) => node).filter(({ name, otherName }) => matches(name, otherName)) ?? [];
  const office = people.filter(({ role, instructs }) => role !== 'STUDENT' && !instructs);
  const filter = (
    <TextInput
      type="search"
      w={280}
      aria-label={t(messages.filter)}
      placeholder={t(messages.filter)}
      leftSection={<IconSearch size={16} aria-hidden />}
      value={typed}
      onChange={(event) => setTyped(event.currentTarget.value)}
    />
  );
  const empty = typed ? null : archived ? (
    <EmptyState title={t(messages.nothingArchived)} hint={t(messages.nothingArchivedHint)} />
  ) : (
    <EmptyState title={t(messages.nothingYet)} hint={t(messages.nothingYetHint)} />
  );
  const table = { archived, empty };
  return (
    <Page
      width="full"
      title={t(archived ? messages.archived : messages.overview)}
      subtitle={t(archived ? messages.archivedHint : messages.overviewHint)}
      actions={filter}
    >
      <AircraftTable fleet={fleet} {...table} />
      <PeopleTable group="instructors" people={people.filter(({ instructs }) => instructs)} {...table} />
      <PeopleTable group="students" people={people.filter(({ role }) => role === 'STUDENT')} {...table} />
      {archived && office.length > 0 && <PeopleTable group="staff" people={office} {...table} />}
      {typed && fleet.length + people.length === 0 && <EmptyState icon={IconSearch} title={t(messages.noMatch)} />}
    </Page>
  );
}
