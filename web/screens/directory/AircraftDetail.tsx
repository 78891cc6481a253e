import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import { AircraftFormModal } from '../../features/aircraft/AircraftFormModal';
import { AvailabilityPanel } from '../../features/availability/AvailabilityPanel';
import { BillingPanel } from '../../features/billing/BillingPanel';
import { AircraftMaintenance } from '../../features/maintenance/AircraftMaintenance';
import { ArchiveButton } from '../../features/members/ArchiveButton';
import { words } from '../../features/members/messages';
import { common } from '../../ui/messages';
import { Page } from '../../ui/Page';
import { StatusBadge } from '../../ui/StatusBadge';
import { TailNumber } from '../../ui/TailNumber';
import { useText } from '../../ui/text';
import type { AircraftDetail_aircraft$key } from './__generated__/AircraftDetail_aircraft.graphql';
import { DetailTabs } from './DetailTabs';
import { messages } from './messages';

const fragment = graphql`
  fragment AircraftDetail_aircraft on Aircraft {
    id
    tailNumber
    model
    isArchived
  }
`;

export function AircraftDetail({ aircraft }: { aircraft: AircraftDetail_aircraft$key }): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const navigate = useNavigate();
  const { id, tailNumber, model, isArchived } = useFragment(fragment, aircraft);
  const [editing, editor] = useDisclosure();
  const subtitle = (
    <Group gap="xs">
      {model}
      {isArchived && <StatusBadge>{t(words.archived)}</StatusBadge>}
    </Group>
  );
  const actions = viewer.can('fleet.manage') && (
    <>
      <Button variant="default" onClick={editor.open}>
        {t(common.edit)}
      </Button>
      <ArchiveButton kind="aircraft" item={{ id, name: tailNumber, isArchived }} />
    </>
  );
  return (
    <Page
      title={tailNumber}
      heading={<TailNumber value={tailNumber} />}
      subtitle={subtitle}
      actions={actions}
      back={{ to: '/account' }}
    >
      <DetailTabs
        path={`/directory/aircraft/${tailNumber}`}
        tabs={[
          { value: 'profile', label: words.maintenance, content: <AircraftMaintenance aircraftId={id} /> },
          { value: 'billing', label: words.billing, content: <BillingPanel kind="aircraft" id={id} /> },
          !isArchived && {
            value: 'schedule',
            label: messages.schedule,
            content: <AvailabilityPanel resourceId={id} />,
          },
        ]}
      />
      <AircraftFormModal
        opened={editing}
        onClose={editor.close}
        aircraftId={id}
        onSaved={(saved) =>
          saved.tailNumber !== tailNumber && navigate(`/directory/aircraft/${saved.tailNumber}`, { replace: true })
        }
      />
    </Page>
  );
}
