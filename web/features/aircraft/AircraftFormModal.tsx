import { Modal, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { use, type ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useViewer } from '../../app/viewer';
import { AttemptContext, Boundary } from '../../ui/Boundary';
import { decimalErrors } from '../../ui/decimalErrors';
import { EmptyState } from '../../ui/EmptyState';
import { HoursInput, MoneyInput } from '../../ui/inputs';
import { common } from '../../ui/messages';
import { useText, type Translate } from '../../ui/text';
import type { AircraftFormModalCreateMutation } from './__generated__/AircraftFormModalCreateMutation.graphql';
import type { AircraftFormModalQuery } from './__generated__/AircraftFormModalQuery.graphql';
import type { AircraftFormModalUpdateMutation } from './__generated__/AircraftFormModalUpdateMutation.graphql';
import { messages } from './messages';

interface Saved {
  readonly id: string;
  readonly tailNumber: string;
}

interface AircraftFormModalProps {
  opened: boolean;
  onClose: () => void;
  /** Leave out to add an aircraft. */
  aircraftId?: string;
  onSaved?: (aircraft: Saved) => unknown;
}

interface FormProps {
  onCancel: () => void;
  onSaved: (aircraft: Saved | null | undefined) => void;
}

type Values = Record<'tailNumber' | 'model' | 'rate' | 'surcharge' | 'tachTime' | 'hobbsTime', string>;
const BLANK: Values = { tailNumber: '', model: '', rate: '', surcharge: '', tachTime: '', hobbsTime: '' };

const errorsIn = (t: Translate, { rate, surcharge, tachTime, hobbsTime }: Values): Record<string, string> =>
  decimalErrors(t, { rate, surcharge, tachTime, hobbsTime });

function detailsOf(
  values: Values,
  setsRates: boolean,
): Pick<Values, 'tailNumber' | 'model'> & { rate?: string | null; surcharge?: string | null } {
  const rates = { rate: values.rate.trim() || null, surcharge: values.surcharge.trim() || null };
  return { tailNumber: values.tailNumber, model: values.model, ...(setsRates && rates) };
}

function Fields({ form, children }: { form: UseFormReturnType<Values>; children?: ReactNode }): ReactNode {
  const t = useText();
  const viewer = useViewer();
  return (
    <SimpleGrid cols={2}>
      <TextInput
        label={t(messages.tailNumber)}
        required
        autoCapitalize="characters"
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('tailNumber')}
      />
      <TextInput label={t(messages.model)} description={t(messages.modelHint)} {...form.getInputProps('model')} />
      {children}
      {viewer.can('rates.edit') && (
        <>
          <MoneyInput label={t(messages.rate)} description={t(messages.rateHint)} {...form.getInputProps('rate')} />
          <MoneyInput
            label={t(messages.surcharge)}
            description={t(messages.surchargeHint)}
            {...form.getInputProps('surcharge')}
          />
        </>
      )}
    </SimpleGrid>
  );
}

function CreateForm({ onCancel, onSaved }: FormProps): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const entry = useMutationForm<AircraftFormModalCreateMutation, Values>({
    mutation: graphql`
      mutation AircraftFormModalCreateMutation($input: AircraftCreateInput!) {
        aircraftCreate(input: $input) {
          aircraft {
            id
            tailNumber
          }
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    initialValues: BLANK,
    validate: (values) => errorsIn(t, values),
    variables: (values) => ({
      input: {
        ...detailsOf(values, viewer.can('rates.edit')),
        tachTime: values.tachTime.trim(),
        hobbsTime: values.hobbsTime.trim() || null,
      },
    }),
    success: messages.added,
    refresh: true,
    onSaved: ({ aircraft }) => onSaved(aircraft),
  });
  return (
    <Form of={entry} submitLabel={t(messages.addTitle)} onCancel={onCancel}>
      <Fields form={entry.form}>
        <HoursInput label={t(messages.tachTime)} required {...entry.form.getInputProps('tachTime')} />
        <HoursInput label={t(messages.hobbsTime)} {...entry.form.getInputProps('hobbsTime')} />
      </Fields>
    </Form>
  );
}

function EditForm({ id, onCancel, onSaved }: FormProps & { id: string }): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const { node } = useLazyLoadQuery<AircraftFormModalQuery>(
    graphql`
      query AircraftFormModalQuery($id: ID!) {
        node(id: $id) {
          ... on Aircraft {
            tailNumber
            model
            rate
            surcharge
          }
        }
      }
    `,
    { id },
    { fetchPolicy: 'network-only', fetchKey: use(AttemptContext) },
  );
  const entry = useMutationForm<AircraftFormModalUpdateMutation, Values>({
    mutation: graphql`
      mutation AircraftFormModalUpdateMutation($input: AircraftUpdateInput!) {
        aircraftUpdate(input: $input) {
          aircraft {
            id
            tailNumber
            model
            rate
            surcharge
          }
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    initialValues: {
      ...BLANK,
      tailNumber: node?.tailNumber ?? '',
      model: node?.model ?? '',
      rate: node?.rate ?? '',
      surcharge: node?.surcharge ?? '',
    },
    validate: (values) => errorsIn(t, values),
    variables: (values) => ({ input: { id, ...detailsOf(values, viewer.can('rates.edit')) } }),
    success: common.saved,
    onSaved: ({ aircraft }) => onSaved(aircraft),
  });
  if (!node) return <EmptyState title={t(messages.notFound)} />;
  return (
    <Form of={entry} submitLabel={t(common.save)} onCancel={onCancel}>
      <Fields form={entry.form} />
    </Form>
  );
}

export function AircraftFormModal({ opened, onClose, aircraftId, onSaved }: AircraftFormModalProps): ReactNode {
  const t = useText();
  const handlers: FormProps = {
    onCancel: onClose,
    onSaved(aircraft) {
      onClose();
      if (aircraft) void onSaved?.(aircraft);
    },
  };
  return (
    <Modal opened={opened} onClose={onClose} title={t(aircraftId ? messages.editTitle : messages.addTitle)}>
      <Boundary>{aircraftId ? <EditForm id={aircraftId} {...handlers} /> : <CreateForm {...handlers} />}</Boundary>
    </Modal>
  );
}
