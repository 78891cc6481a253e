import { Anchor, Button, Center, TextInput } from '@mantine/core';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePaginationFragment, usePreloadedQuery } from 'react-relay';
import { Link } from 'react-router-dom';
import { roleLabels } from '../../../server/shared/labels';
import { foldForSearch } from '../../../server/shared/search';
import { ROLES } from '../../../server/shared/vocabulary';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { useViewer } from '../../app/viewer';
import { AccessActions } from '../../features/access/AccessActions';
import { LoginBadge } from '../../features/access/LoginBadge';
import { words } from '../../features/access/messages';
import { AddPersonModal } from '../../features/members/AddPersonModal';
import { MemberName } from '../../features/members/MemberName';
import { memberPath } from '../../features/members/paths';
import { useAllPages } from '../../features/members/useAllPages';
import { ConfirmIdentityDialog } from '../../features/sign-in/ConfirmIdentityDialog';
import { DataTable, type Column } from '../../ui/DataTable';
import { EmptyState } from '../../ui/EmptyState';
import { common } from '../../ui/messages';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { MembersPage_query$key } from './__generated__/MembersPage_query.graphql';
import type { MembersPageMoreQuery } from './__generated__/MembersPageMoreQuery.graphql';
import type { MembersPageQuery } from './__generated__/MembersPageQuery.graphql';
import { messages } from './messages';

const ROWS_AT_A_TIME = 100;

const query = graphql`
  query MembersPageQuery {
    ...MembersPage_query
    ...AccessActions_query
  }
`;

const fragment = graphql`
  fragment MembersPage_query on Query
  @refetchable(queryName: "MembersPageMoreQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 500 }, after: { type: "String" }) {
    people(first: $first, after: $after) @connection(key: "MembersPage_people") {
      edges {
        node {
          id
          name
          otherName
          email
          role
          instructs
          isApproved
          login {
            status
            hasMfa
          }
          ...AccessActions_person
        }
      }
    }
  }
`;

export function MembersPage({ queryRef }: ScreenProps<MembersPageQuery>): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const root = usePreloadedQuery<MembersPageQuery>(query, queryRef);
  const pagination = usePaginationFragment<MembersPageMoreQuery, MembersPage_query$key>(fragment, root);
  useAllPages(pagination);
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const [isAdding, setIsAdding] = useState(false);

  const members = (pagination.data.people?.edges ?? [])
    .flatMap(({ node }) => (node.login ? [{ ...node, login: node.login, key: node }] : []))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
  const waiting = members.filter(({ isApproved }) => !isApproved);
  const found = members.filter(
    ({ isApproved, name, otherName, email }) =>
      isApproved && foldForSearch(name, otherName, email).includes(foldForSearch(search)),
  );

  const columns: Column<(typeof members)[number]>[] = [
    {
      key: 'name',
      header: t(messages.name),
      width: '22%',
      cell: (member) => (
        <Anchor component={Link} className="tap-target" to={memberPath(member)} inherit fw={550}>
          <MemberName name={member.name} otherName={member.otherName} />
        </Anchor>
      ),
    },
    {
      key: 'email',
      header: t(messages.email),
      card: 'wide',
      width: '26%',
      cell: ({ email }) => email && <span style={{ overflowWrap: 'anywhere' }}>{email}</span>,
    },
    { key: 'role', header: t(words.role), cell: ({ role }) => t(roleLabels[role]) },
    {
      key: 'status',
      header: t(words.signIn),
      card: 'aside',
      cell: ({ login, isApproved }) => <LoginBadge status={login.status} isApproved={isApproved ?? true} />,
    },
    {
      key: 'mfa',
      header: t(messages.twoStep),
      cell: ({ login }) => login.status === 'ACTIVE' && t(login.hasMfa ? words.on : words.off),
    },
    {
      key: 'actions',
      header: t(common.actions),
      card: 'actions',
      align: 'right',
      cell: ({ key }) => <AccessActions person={key} query={root} />,
    },
  ];

  const addButton = (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setIsAdding(true)}>
      {t(messages.add)}
    </Button>
  );
  const searchField = (
    <TextInput
      type="search"
      w={280}
      maw="100%"
      aria-label={t(messages.search)}
      placeholder={t(messages.search)}
      leftSection={<IconSearch size={16} aria-hidden />}
      value={search}
      onChange={(event) => setSearch(event.currentTarget.value)}
    />
  );
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle, { school: viewer.school.name })} actions={addButton}>
      {waiting.length > 0 && (
        <Section title={t(words.awaitingApproval)} description={t(messages.waitingHint)} flush>
          <DataTable label={t(words.awaitingApproval)} columns={columns} rows={waiting} rowKey={({ id }) => id} />
        </Section>
      )}
      <Section title={t(messages.count, { count: found.length })} actions={searchField} flush>
        <DataTable
          label={t(messages.title)}
          columns={columns}
          rows={found.slice(0, shown)}
          rowKey={({ id }) => id}
          empty={<EmptyState title={t(messages.nobody)} hint={t(messages.nobodyHint)} />}
        />
        {found.length > shown && (
          <Center p="sm">
            <Button variant="default" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
              {t(messages.showMore)}
            </Button>
          </Center>
        )}
      </Section>
      <AddPersonModal role={isAdding ? 'STUDENT' : null} onClose={() => setIsAdding(false)} />
      <ConfirmIdentityDialog />
    </Page>
  );
}
