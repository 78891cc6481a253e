import { Button } from '@mantine/core';
import { IconDeviceDesktop, IconDeviceMobile } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useAction } from '../../app/forms/useAction';
import { deviceName } from '../../features/factors/deviceName';
import { useFormat } from '../../ui/format';
import { Section } from '../../ui/Section';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type { DevicesSection_account$key } from './__generated__/DevicesSection_account.graphql';
import type { DevicesSectionEndMutation } from './__generated__/DevicesSectionEndMutation.graphql';
import type { DevicesSectionEndOthersMutation } from './__generated__/DevicesSectionEndOthersMutation.graphql';
import { messages } from './messages';
import { Row, RowButton } from './Row';

const fragment = graphql`
  fragment DevicesSection_account on Account {
    sessions {
      id
      userAgent
      address
      lastUsedAt
      isCurrent
    }
  }
`;

const endMutation = graphql`
  mutation DevicesSectionEndMutation($input: IdInput!) {
    sessionEnd(input: $input) {
      ...factorMutations_change @relay(mask: false)
    }
  }
`;

const endOthersMutation = graphql`
  mutation DevicesSectionEndOthersMutation {
    otherSessionsEnd {
      ...factorMutations_change @relay(mask: false)
    }
  }
`;

export function DevicesSection({ account }: { account: DevicesSection_account$key }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { sessions } = useFragment(fragment, account);
  const options = { success: messages.signedOut, refresh: true };
  const [end] = useAction<DevicesSectionEndMutation>(endMutation, options);
  const [endOthers, ending] = useAction<DevicesSectionEndOthersMutation>(endOthersMutation, options);
  const endOthersButton = sessions.length > 1 && (
    <Button variant="default" size="xs" loading={ending} onClick={() => void endOthers({})}>
      {t(messages.signOutOthers)}
    </Button>
  );
  return (
    <Section title={t(messages.devices)} actions={endOthersButton} flush>
      {sessions.map(({ id, userAgent, address, lastUsedAt, isCurrent }) => (
        <Row
          key={id}
          icon={userAgent.includes('Mobile') ? IconDeviceMobile : IconDeviceDesktop}
          title={deviceName(t, userAgent)}
          badge={isCurrent && <StatusBadge tone="info">{t(messages.thisDevice)}</StatusBadge>}
          detail={`${address} · ${t(messages.lastUsed, { date: format.dateTime(lastUsedAt) })}`}
        >
          {!isCurrent && (
            <RowButton
              action={t(messages.signOut)}
              subject={deviceName(t, userAgent)}
              onClick={() => void end({ input: { id } })}
            />
          )}
        </Row>
      ))}
    </Section>
  );
}
