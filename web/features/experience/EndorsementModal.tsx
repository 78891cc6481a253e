import { Autocomplete, Modal, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { isLocalDate } from '../../../server/shared/calendar';
import {
  ENDORSEMENT_KINDS,
  ENDORSEMENTS,
  endorsementValidUntil,
  type EndorsementKind,
} from '../../../server/shared/endorsements';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useViewer } from '../../app/viewer';
import { useFormat } from '../../ui/format';
import { DateField } from '../../ui/inputs';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import type { EndorsementModalMutation } from './__generated__/EndorsementModalMutation.graphql';
import { messages } from './messages';

const mutation = graphql`
  mutation EndorsementModalMutation($input: EndorsementRecordInput!) {
    endorsementRecord(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

interface Values {
  kind: EndorsementKind;
  instructorId: string;
  date: string;
  model: string;
  validUntil: string;
  certificateNumber: string;
  note: string;
}

interface EndorsementModalProps {
  personId: string;
  /** The fleet's, which are the spellings that readiness compares. */
  models: string[];
  instructors: readonly { id: string; name: string }[];
  onSaved: () => unknown;
  onClose: () => void;
}

export function EndorsementModal({
  personId,
  models,
  instructors,
  onSaved,
  onClose,
}: EndorsementModalProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const isPhone = useIsPhone();
  const entry = useMutationForm<EndorsementModalMutation, Values>({
    mutation,
    initialValues: {
      kind: 'SOLO',
      instructorId: viewer.instructs ? viewer.id : '',
      date: viewer.today,
      model: '',
      validUntil: '',
      certificateNumber: '',
      note: '',
    },
    variables: (values) => ({ input: { ...values, personId, validUntil: values.validUntil || null } }),
    success: messages.recorded,
    onSaved: () => {
      onSaved();
      onClose();
    },
  });
  const { form } = entry;
  const { kind, date } = form.values;
  const longest = isLocalDate(date) ? endorsementValidUntil(kind, date) : null;
  const signers = ['', ...instructors.map(({ id, name }) => ({ value: id, label: name }))];
  const kinds = ENDORSEMENT_KINDS.map((value) => ({
    value,
    label: `${ENDORSEMENTS[value].number} ${t(ENDORSEMENTS[value].title)}`,
  }));

  return (
    <Modal opened onClose={onClose} title={t(messages.record)} size="lg" fullScreen={isPhone}>
      <Form of={entry} submitLabel={t(common.save)} onCancel={onClose}>
        <NativeSelect label={t(messages.endorsement)} data={kinds} {...form.getInputProps('kind')} />
        {viewer.can('people.editRecords') && (
          <NativeSelect
            required
            label={t(messages.instructor)}
            data={signers}
            {...form.getInputProps('instructorId')}
          />
        )}
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Autocomplete
            required={ENDORSEMENTS[kind].needsModel}
            label={t(messages.model)}
            data={models}
            {...form.getInputProps('model')}
          />
          <TextInput label={t(messages.certificate)} {...form.getInputProps('certificateNumber')} />
          <DateField required max={viewer.today} label={t(messages.signedOn)} {...form.getInputProps('date')} />
          <DateField
            label={t(messages.validUntil)}
            description={longest ? t(messages.validityHint, { date: format.date(longest) }) : t(messages.noExpiry)}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            {...form.getInputProps('validUntil')}
          />
        </SimpleGrid>
        <TextInput label={t(messages.limitations)} {...form.getInputProps('note')} />
      </Form>
    </Modal>
  );
}
