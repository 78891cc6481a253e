import { Checkbox, SimpleGrid, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { isLocalDate, isLocalTime, type LocalDate } from '../../../../server/shared/calendar';
import { describeTimes } from '../../../../server/shared/schedule/describe';
import { overlaps, spanOf } from '../../../../server/shared/schedule/spans';
import { FULL_DAY } from '../../../../server/shared/schedule/unavailability';
import type { CancelReason } from '../../../../server/shared/vocabulary';
import { Form } from '../../../app/forms/Form';
import { useMutationForm } from '../../../app/forms/useMutationForm';
import { useBackgroundQuery } from '../../../app/relay/useBackgroundQuery';
import { ActivityLabel } from '../../../ui/Activity';
import { DateField, TimeField } from '../../../ui/inputs';
import { common } from '../../../ui/messages';
import { notify } from '../../../ui/notify';
import { useText } from '../../../ui/text';
import type { CancelManyFormMutation } from './__generated__/CancelManyFormMutation.graphql';
import type { CancelManyFormQuery } from './__generated__/CancelManyFormQuery.graphql';
import { ReasonSelect } from './CancelForm';
import classes from './dialogs.module.css';
import { messages } from './messages';

const query = graphql`
  query CancelManyFormQuery($date: Date!) {
    dispatchBoard {
      checkedOutAt
      booking {
        id
      }
    }
    bookings(first: 200, filter: { from: $date, to: $date, statuses: [SCHEDULED, RECURRING] }) {
      nodes {
        id
        type
        date
        startTime
        endDate
        endTime
        guestName
        aircraft {
          tailNumber
        }
        student {
          name
        }
        pilot {
          name
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation CancelManyFormMutation($input: BookingsCancelInput!) {
    bookingsCancel(input: $input) {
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

export function CancelManyForm({ date: firstDate, onDone }: { date: LocalDate; onDone: () => void }): ReactNode {
  const t = useText();
  const [period, setPeriod] = useState<{ date: string; startTime: string; endTime: string }>({
    date: firstDate,
    ...FULL_DAY,
  });
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const { date, startTime, endTime } = period;
  const valid = isLocalDate(date) && isLocalTime(startTime) && isLocalTime(endTime);
  const { data, pending, failure } = useBackgroundQuery<CancelManyFormQuery>(query, valid ? { date } : null);
  const hasLeft = (id: string): boolean =>
    data?.dispatchBoard?.some(({ booking, checkedOutAt }) => booking.id === id && checkedOutAt) ?? false;
  const listed = (data?.bookings?.nodes ?? []).filter(
    (booking) => !hasLeft(booking.id) && overlaps(spanOf(booking), spanOf({ ...period, endDate: date })),
  );
  // Weather stops only what flies.
  const ids = listed
    .filter(({ id, type }) => choices[id] ?? (type !== 'GROUND' && type !== 'MAINTENANCE'))
    .map(({ id }) => id);
  const choose = (chosenIds: string[], ticked: boolean): void =>
    setChoices({ ...choices, ...Object.fromEntries(chosenIds.map((id) => [id, ticked])) });

  const entry = useMutationForm<CancelManyFormMutation, { reason: CancelReason }>({
    mutation,
    initialValues: { reason: 'WEATHER' },
    validate: () => ({ ids: ids.length === 0 && t(messages.chooseOne) }),
    variables: ({ reason }) => ({ input: { ids, reason } }),
    onSaved: ({ bookings }) => {
      notify.success(t(messages.cancelledCount, { count: bookings.length }));
      onDone();
    },
  });

  return (
    <Form of={entry} danger submitLabel={t(messages.cancelCount, { count: ids.length })}>
      <SimpleGrid cols={2} verticalSpacing="sm">
        <DateField
          required
          label={t(messages.date)}
          value={date}
          onChange={(value) => setPeriod({ ...period, date: value })}
        />
        <ReasonSelect {...entry.form.getInputProps('reason')} />
        <TimeField
          required
          label={t(messages.from)}
          value={startTime}
          onChange={(value) => setPeriod({ ...period, startTime: value })}
        />
        <TimeField
          required
          label={t(messages.to)}
          value={endTime}
          onChange={(value) => setPeriod({ ...period, endTime: value })}
        />
      </SimpleGrid>
      {listed.length === 0 ? (
        <Text c="dimmed" ta="center" py="lg">
          {failure ?? t(pending ? common.loading : messages.noneInWindow)}
        </Text>
      ) : (
        <ul className={classes.list} data-pending={pending || undefined}>
          <li>
            <label className={classes.item}>
              <Checkbox
                checked={ids.length === listed.length}
                indeterminate={ids.length > 0 && ids.length < listed.length}
                onChange={() =>
                  choose(
                    listed.map(({ id }) => id),
                    ids.length < listed.length,
                  )
                }
              />
              {t(messages.selectAll)}
            </label>
          </li>
          {listed.map((booking) => (
            <li key={booking.id}>
              <label className={classes.item}>
                <Checkbox
                  checked={ids.includes(booking.id)}
                  onChange={(event) => choose([booking.id], event.currentTarget.checked)}
                />
                <span className={classes.when}>{describeTimes(booking)}</span>
                {booking.type && <ActivityLabel type={booking.type} />}
                <span>{(booking.student ?? booking.pilot)?.name ?? booking.guestName}</span>
                <span className={`${classes.aside} tail-number`}>{booking.aircraft?.tailNumber}</span>
              </label>
            </li>
          ))}
        </ul>
      )}
      <Text size="sm" c="dimmed">
        {t(messages.everyoneIsTold)}
      </Text>
    </Form>
  );
}
