import { Button, Group, NativeSelect, Radio, Stack, Text, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { cancelReasonLabels } from '../../../../server/shared/labels';
import { describePeriod } from '../../../../server/shared/schedule/describe';
import { CANCEL_REASONS, type CancelReason } from '../../../../server/shared/vocabulary';
import { Form } from '../../../app/forms/Form';
import { useMutationForm } from '../../../app/forms/useMutationForm';
import { useViewer } from '../../../app/viewer';
import { useFormat } from '../../../ui/format';
import { notify } from '../../../ui/notify';
import { useText } from '../../../ui/text';
import type { Entry } from '../board';
import type { CancelFormMutation } from './__generated__/CancelFormMutation.graphql';
import { messages } from './messages';

const mutation = graphql`
  mutation CancelFormMutation($input: BookingCancelInput!) {
    bookingCancel(input: $input) {
      bookings {
        ...useBoard_booking
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export function ReasonSelect(props: NativeSelectProps): ReactNode {
  const t = useText();
  const data = CANCEL_REASONS.map((value) => ({ value, label: t(cancelReasonLabels[value]) }));
  return <NativeSelect label={t(messages.reason)} data={data} {...props} />;
}

interface CancelFormProps {
  booking: Entry;
  onKeep: () => void;
  onCancelled: () => void;
}

export function CancelForm({ booking, onKeep, onCancelled }: CancelFormProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const entry = useMutationForm<CancelFormMutation, { reason: CancelReason; scope: 'one' | 'future' }>({
    mutation,
    initialValues: { reason: useViewer().can('schedule.book') ? 'OTHER' : 'STUDENT', scope: 'one' },
    variables: ({ reason, scope }) => ({ input: { id: booking.id, reason, allFuture: scope === 'future' } }),
    onSaved: ({ bookings }) => {
      notify.success(t(messages.cancelledCount, { count: bookings.length }));
      onCancelled();
    },
  });
  return (
    <Form of={entry}>
      <div>
        <Text fw={600}>{describePeriod(booking, (date) => format.date(date, 'weekday'))}</Text>
        <Text size="sm" c="dimmed">
          {t(messages.noMoneyMoves)}
        </Text>
      </div>
      {booking.status === 'RECURRING' && (
        <Radio.Group label={t(messages.scope)} {...entry.form.getInputProps('scope')}>
          <Stack gap="sm" mt={6}>
            <Radio value="one" label={t(messages.onlyThis)} />
            <Radio value="future" label={t(messages.allFuture)} />
          </Stack>
        </Radio.Group>
      )}
      <ReasonSelect data-autofocus {...entry.form.getInputProps('reason')} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onKeep}>
          {t(messages.keepBooking)}
        </Button>
        <Button type="submit" color="red" loading={entry.saving}>
          {t(messages.cancelBooking)}
        </Button>
      </Group>
    </Form>
  );
}
