import { Group } from '@mantine/core';
import { IconShieldLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { roleLabels } from '../../../server/shared/labels';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { useViewer } from '../../app/viewer';
import { Boundary } from '../../ui/Boundary';
import { Section } from '../../ui/Section';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import { ConfirmIdentityDialog } from '../sign-in/ConfirmIdentityDialog';
import type { AccessPanelQuery } from './__generated__/AccessPanelQuery.graphql';
import { AccessActions } from './AccessActions';
import { LoginBadge } from './LoginBadge';
import { words } from './messages';

const query = graphql`
  query AccessPanelQuery($id: ID!) {
    ...AccessActions_query
    person(id: $id) {
      role
      isApproved
      isArchived
      login {
        status
        hasMfa
      }
      ...AccessActions_person
    }
  }
`;

function Panel({ personId }: { personId: string }): ReactNode {
  const t = useText();
  const [data] = useLiveQuery<AccessPanelQuery>(query, { id: personId }, ['Person']);
  const { person } = data;
  if (!person?.login || person.isArchived) return null;
  return (
    <Section title={t(words.access)}>
      <Group justify="space-between">
        <Group gap="xs">
          <StatusBadge>{t(roleLabels[person.role])}</StatusBadge>
          <LoginBadge status={person.login.status} isApproved={person.isApproved ?? true} />
          {person.login.hasMfa && <StatusBadge icon={IconShieldLock}>{t(words.twoStep)}</StatusBadge>}
        </Group>
        <AccessActions person={person} query={data} />
      </Group>
      <ConfirmIdentityDialog />
    </Section>
  );
}

/** Inviting, approving and changing the role of one person. It shows nothing to those who may not manage them. */
export function AccessPanel({ personId }: { personId: string }): ReactNode {
  if (!useViewer().can('people.manageStudents')) return null;
  return (
    <Boundary>
      <Panel personId={personId} />
    </Boundary>
  );
}
