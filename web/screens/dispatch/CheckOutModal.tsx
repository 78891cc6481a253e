import { Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { Form } from '../../app/forms/Form';
import { useViewer } from '../../app/viewer';
import { messages as readinessMessages } from '../../features/readiness/messages';
import { ReadinessReport } from '../../features/readiness/ReadinessReport';
import { SquawkBadge } from '../../features/squawks/SquawkBadge';
import { Fact, Facts } from '../../ui/Facts';
import { useFormat } from '../../ui/format';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import type { CheckOutModal_booking$key } from './__generated__/CheckOutModal_booking.graphql';
import type { CheckOutModalMutation } from './__generated__/CheckOutModalMutation.graphql';
import { messages } from './messages';

const fragment = graphql`
  fragment CheckOutModal_booking on Booking {
    id
    endTime
    aircraft {
      tailNumber
      tachTime
      hobbsTime
      openSquawks {
        id
        status
        description
        decisionNote
      }
    }
    readiness {
      needsOverride
      ...ReadinessReport_readiness
    }
  }
`;

const mutation = graphql`
  mutation CheckOutModalMutation($input: BookingCheckOutInput!) {
    bookingCheckOut(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export function CheckOutModal({
  booking,
  onClose,
}: {
  booking: CheckOutModal_booking$key;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const isPhone = useIsPhone();
  const { id, endTime, aircraft, readiness } = useFragment(fragment, booking);
  const stopped = readiness?.needsOverride ?? false;
  const overrides = stopped && viewer.can('schedule.override');
  const entry = useMutationForm<CheckOutModalMutation, { overrideReason: string }>({
    mutation,
    initialValues: { overrideReason: '' },
    variables: ({ overrideReason }) => ({
      input: { bookingId: id, overrideReason: overrides ? overrideReason : null },
    }),
    success: messages.checkedOut,
    refresh: true,
    onSaved: onClose,
  });
  const label = overrides ? messages.overrideAndCheckOut : messages.checkOut;

  return (
    <Modal
      opened
      onClose={onClose}
      fullScreen={isPhone}
      size="lg"
      title={t(messages.checkOutTitle, { tailNumber: aircraft?.tailNumber })}
    >
      <Form of={entry} submitLabel={stopped && !overrides ? undefined : t(label)} danger={overrides} onCancel={onClose}>
        <Facts columns={3}>
          <Fact label={t(messages.hobbs)}>{format.meter(aircraft?.hobbsTime)}</Fact>
          <Fact label={t(messages.tach)}>{format.meter(aircraft?.tachTime)}</Fact>
          <Fact label={t(messages.dueBack)}>{endTime}</Fact>
        </Facts>
        {readiness && <ReadinessReport readiness={readiness} inForm />}
        <Stack gap={6}>
          <Text fw={600} size="sm">
            {t(messages.openSquawks)}
          </Text>
          {aircraft?.openSquawks.map(({ id: squawkId, status, description, decisionNote }) => (
            <Group key={squawkId} gap="xs" wrap="nowrap" align="flex-start">
              <SquawkBadge status={status} />
              <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                {description}{' '}
                <Text span inherit c="dimmed">
                  {decisionNote}
                </Text>
              </Text>
            </Group>
          ))}
          {aircraft?.openSquawks.length === 0 && (
            <Text size="sm" c="dimmed">
              {t(messages.noSquawks)}
            </Text>
          )}
        </Stack>
        {overrides && (
          <TextInput
            required
            maxLength={500}
            label={t(readinessMessages.overrideReason)}
            description={t(readinessMessages.overrideHint)}
            {...entry.form.getInputProps('overrideReason')}
          />
        )}
      </Form>
    </Modal>
  );
}
