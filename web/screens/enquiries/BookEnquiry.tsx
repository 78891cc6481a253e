import { Modal, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useViewer } from '../../app/viewer';
import { DateField, TimeField } from '../../ui/inputs';
import { useText } from '../../ui/text';
import type { BookEnquiry_resources$key } from './__generated__/BookEnquiry_resources.graphql';
import type { BookEnquiryMutation } from './__generated__/BookEnquiryMutation.graphql';
import type { Enquiry } from './EnquiryTable';
import { messages } from './messages';

type Values = Record<'date' | 'startTime' | 'endTime' | 'aircraftId' | 'instructorId' | 'overrideReason', string>;

interface BookEnquiryProps {
  enquiry: Enquiry;
  resources: BookEnquiry_resources$key;
  onClose: () => void;
}

export function BookEnquiry({ enquiry, resources, onClose }: BookEnquiryProps): ReactNode {
  const t = useText();
  const { today } = useViewer();
  const [mayOverride, setMayOverride] = useState(false);
  const all = useFragment(
    graphql`
      fragment BookEnquiry_resources on ScheduleResource @relay(plural: true) {
        resourceId
        kind
        name
        onSchedule
      }
    `,
    resources,
  );
  const choices = (kind: string): { value: string; label: string }[] => [
    { value: '', label: '' },
    ...all
      .filter((resource) => resource.kind === kind && resource.onSchedule)
      .map(({ resourceId, name }) => ({ value: resourceId, label: name })),
  ];
  const entry = useMutationForm<BookEnquiryMutation, Values>({
    mutation: graphql`
      mutation BookEnquiryMutation($input: EnquiryBookInput!) {
        enquiryBook(input: $input) {
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    initialValues: {
      date: enquiry.preferredDate && enquiry.preferredDate > today ? enquiry.preferredDate : today,
      startTime: '10:00',
      endTime: '11:30',
      aircraftId: '',
      instructorId: '',
      overrideReason: '',
    },
    variables: ({ overrideReason, ...slot }) => ({
      input: { ...slot, id: enquiry.id, overrideReason: overrideReason || null },
    }),
    success: messages.booked,
    refresh: true,
    onSaved: onClose,
    onRefused: (problems) =>
      setMayOverride(problems.some(({ code }) => code === 'UNAVAILABLE' || code === 'NOT_READY')),
  });
  const input = entry.form.getInputProps;
  return (
    <Modal opened onClose={onClose} title={t(messages.bookFor, { name: enquiry.name })}>
      <Form of={entry} submitLabel={t(messages.book)} onCancel={onClose}>
        <DateField required label={t(messages.date)} {...input('date')} />
        <SimpleGrid cols={2}>
          <TimeField required label={t(messages.start)} {...input('startTime')} />
          <TimeField required label={t(messages.end)} {...input('endTime')} />
          <NativeSelect required label={t(messages.aircraft)} data={choices('AIRCRAFT')} {...input('aircraftId')} />
          <NativeSelect
            required
            label={t(messages.instructor)}
            data={choices('INSTRUCTOR')}
            {...input('instructorId')}
          />
        </SimpleGrid>
        {mayOverride && <TextInput label={t(messages.overrideReason)} {...input('overrideReason')} />}
      </Form>
    </Modal>
  );
}
