import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import { AircraftFormModal } from '../../features/aircraft/AircraftFormModal';
import { GroundedBadge } from '../../features/aircraft/GroundedBadge';
import { AvailabilityPanel } from '../../features/availability/AvailabilityPanel';
import { BillingPanel } from '../../features/billing/BillingPanel';
import { AircraftMaintenance } from '../../features/maintenance/AircraftMaintenance';
import { ArchiveButton } from '../../features/members/ArchiveButton';
import { words } from '../../features/members/messages';
import { useFormat } from '../../ui/format';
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
    rate
    surcharge
    ...GroundedBadge_aircraft
  }
`;

export function AircraftDetail({ aircraft: key }: { aircraft: AircraftDetail_aircraft$key }): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const navigate = useNavigate();
  const format = useFormat();
  const aircraft = useFragment(fragment, key);
  const { id, tailNumber, model, isArchived, rate, surcharge } = aircraft;
  const [editing, editor] = useDisclosure();
  const facts = [
    model,
    rate && t(messages.cost, { amount: format.money(rate) }),
    Number(surcharge) > 0 && t(messages.surcharge, { amount: format.money(surcharge) }),
  ];
  const subtitle = (
    <Group gap="xs">
      {facts.filter(Boolean).join(' · ')}
      {!rate && viewer.can('rates.edit') && <StatusBadge>{t(messages.noCost)}</StatusBadge>}
      <GroundedBadge aircraft={aircraft} />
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
      back={{ to: '/account', label: t(words.home) }}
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
