import { Text, Textarea, TextInput } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LocalDate } from '../../../../server/shared/calendar';
import { selfBookableTypes } from '../../../../server/shared/schedule/bookings';
import { ACTIVITY_TYPES } from '../../../../server/shared/vocabulary';
import { Form } from '../../../app/forms/Form';
import { useMutationForm, type MutationForm } from '../../../app/forms/useMutationForm';
import { useBackgroundQuery } from '../../../app/relay/useBackgroundQuery';
import { useViewer } from '../../../app/viewer';
import { ReadinessPreview } from '../../../features/readiness/ReadinessPreview';
import { common } from '../../../ui/messages';
import { notify } from '../../../ui/notify';
import { useText } from '../../../ui/text';
import type { Board, Entry } from '../board';
import { applyChange } from '../live/applyChange';
import { messages as screenMessages } from '../messages';
import type { DateRange } from '../place';
import type { BookingForm_booking$key } from './__generated__/BookingForm_booking.graphql';
import type { BookingFormCreateMutation } from './__generated__/BookingFormCreateMutation.graphql';
import type { BookingFormRenterQuery } from './__generated__/BookingFormRenterQuery.graphql';
import type { BookingFormUpdateMutation } from './__generated__/BookingFormUpdateMutation.graphql';
import { PartyFields, TimeFields } from './BookingFields';
import { inputFrom, isComplete, slotFrom, valuesFrom, type BookingValues, type Prefill } from './bookingValues';
import { ClashPreview, useClashPreview } from './ClashPreview';
import { messages } from './messages';

const fragment = graphql`
  fragment BookingForm_booking on Booking {
    guestName
    note
  }
`;

const createMutation = graphql`
  mutation BookingFormCreateMutation($input: BookingCreateInput!) {
    bookingCreate(input: $input) {
      bookings {
        id
        date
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

const updateMutation = graphql`
  mutation BookingFormUpdateMutation($input: BookingUpdateInput!) {
    bookingUpdate(input: $input) {
      booking {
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

const renterQuery = graphql`
  query BookingFormRenterQuery {
    viewer {
      person {
        isPilot
      }
    }
  }
`;

const OVERRIDABLE: unknown[] = ['UNAVAILABLE', 'NOT_READY'];

interface FormProps {
  board: Board;
  onCancel: () => void;
  /** With the day that the booking now starts on. */
  onSaved: (date: LocalDate) => void;
}

interface BodyProps extends Omit<FormProps, 'onSaved'> {
  entry: MutationForm<BookingValues>;
  editing?: Entry;
}

function FormBody({ entry, board, editing, onCancel }: BodyProps): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const { form, problems } = entry;
  const forSelf = !viewer.can('schedule.book');
  const isPilot = useBackgroundQuery<BookingFormRenterQuery>(renterQuery, forSelf ? {} : null).data?.viewer?.person
    ?.isPilot;
  const preview = useClashPreview(form.values, board, editing?.id);
  const obstacles = [...problems, ...(preview?.occurrences.flatMap((occurrence) => occurrence.obstacles) ?? [])];
  const [hasStop, setHasStop] = useState(false);
  const { guestName, repeat, ...slot } = slotFrom(form.values);
  const mayOverride =
    viewer.can('schedule.override') &&
    (hasStop || form.values.overrideReason !== '' || obstacles.some(({ code }) => OVERRIDABLE.includes(code)));
  const leavesSeries = editing?.status === 'RECURRING';

  return (
    <Form of={entry} submitLabel={t(leavesSeries ? screenMessages.moveOne : common.save)} onCancel={onCancel}>
      {problems.some(({ code }) => code === 'STALE') && <Text size="sm">{t(messages.staleHint)}</Text>}
      {leavesSeries && (
        <Text size="sm" c="dimmed">
          {t(screenMessages.moveOneHint)}
        </Text>
      )}
      <PartyFields
        form={form}
        types={forSelf ? selfBookableTypes(Boolean(isPilot)) : ACTIVITY_TYPES}
        resources={board.resources}
      />
      <TimeFields form={form} canRepeat={!editing} />
      <Textarea label={t(messages.note)} autosize minRows={1} maxRows={5} {...form.getInputProps('note')} />
      {preview && <ClashPreview preview={preview} form={form} />}
      {isComplete(form.values) && (
        <ReadinessPreview booking={{ ...slot, bookingId: editing?.id }} onNeedsOverride={setHasStop} />
      )}
      {mayOverride && (
        <TextInput
          label={t(messages.overrideReason)}
          description={t(messages.overrideHint)}
          {...form.getInputProps('overrideReason')}
        />
      )}
    </Form>
  );
}

export function NewBookingForm({
  prefill,
  range,
  onSaved,
  ...props
}: FormProps & { prefill: Prefill; range: DateRange }): ReactNode {
  const t = useText();
  const entry = useMutationForm<BookingFormCreateMutation, BookingValues>({
    mutation: createMutation,
    initialValues: valuesFrom(prefill, useViewer()),
    variables: (values) => ({ input: inputFrom(values) }),
    updater: (store, data) =>
      applyChange(store, range, { bookingIds: data?.bookingCreate?.bookings.map(({ id }) => id) }),
    onSaved: ({ bookings }, values) => {
      notify.success(t(messages.booked, { count: bookings.length }));
      onSaved(bookings[0]?.date ?? values.date);
    },
  });
  return <FormBody entry={entry} {...props} />;
}

export function EditBookingForm({ editing, onSaved, ...props }: FormProps & { editing: Entry }): ReactNode {
  const texts = useFragment<BookingForm_booking$key>(fragment, editing.fragments);
  // The version that the form opened on. Once the user has been told it is stale, saving again is a decision to overwrite.
  const basedOn = useRef<number | null>(editing.version);
  const entry = useMutationForm<BookingFormUpdateMutation, BookingValues>({
    mutation: updateMutation,
    initialValues: valuesFrom({ ...editing, guestName: texts.guestName ?? null, note: texts.note }, useViewer()),
    variables: (values) => ({
      input: { ...inputFrom(values), id: editing.id, expectedVersion: (basedOn.current ??= editing.version) },
    }),
    success: messages.updated,
    onRefused: (problems) => {
      if (problems.some(({ code }) => code === 'STALE')) basedOn.current = null;
    },
    onSaved: (_, values) => onSaved(values.date),
  });
  return <FormBody entry={entry} editing={editing} {...props} />;
}
