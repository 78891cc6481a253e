import { Button, Group, Text } from '@mantine/core';
import { IconCalculator } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import {
  EXPIRATION_COLUMNS,
  expirationLabels,
  type ExpirationColumn,
  type ExpirationKind,
} from '../../../server/shared/expirations';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useViewer } from '../../app/viewer';
import { DateField } from '../../ui/inputs';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import { changedValues } from '../members/changedValues';
import type { ExpirationsForm_person$key } from './__generated__/ExpirationsForm_person.graphql';
import type { ExpirationsFormMutation } from './__generated__/ExpirationsFormMutation.graphql';
import { ExpiryCalculator } from './ExpiryCalculator';
import { messages } from './messages';

const fragment = graphql`
  fragment ExpirationsForm_person on Person {
    id
    birthDate
    expirations {
      kind
      validThrough
    }
  }
`;

const mutation = graphql`
  mutation ExpirationsFormMutation($input: PersonExpirationsUpdateInput!) {
    personExpirationsUpdate(input: $input) {
      person {
        ...ExpirationFacts_person
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

type Values = Partial<Record<ExpirationColumn, string>>;

export function ExpirationsForm({
  person: key,
  onClose,
}: {
  person: ExpirationsForm_person$key;
  onClose?: () => void;
}): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const person = useFragment(fragment, key);
  const [calculating, setCalculating] = useState<ExpirationKind | null>(null);
  const editable = (person.expirations ?? []).filter(({ kind }) => kind === 'SOLO' || viewer.can('people.editRecords'));
  const entry = useMutationForm<ExpirationsFormMutation, Values>({
    mutation,
    initialValues: Object.fromEntries(
      editable.map(({ kind, validThrough }) => [EXPIRATION_COLUMNS[kind], validThrough ?? '']),
    ),
    variables: (): ExpirationsFormMutation['variables'] => ({ input: { id: person.id, ...changedValues(entry.form) } }),
    success: common.saved,
    onSaved: (_, values): void => {
      entry.form.setInitialValues(values);
      onClose?.();
    },
  });
  return (
    <Form of={entry} submitLabel={t(common.save)} onCancel={onClose}>
      {editable.map(({ kind }) => (
        <div key={kind}>
          <Group align="flex-end" gap="xs" wrap="nowrap">
            <DateField
              flex={1}
              label={t(expirationLabels[kind])}
              {...entry.form.getInputProps(EXPIRATION_COLUMNS[kind])}
            />
            <Button
              variant={calculating === kind ? 'light' : 'default'}
              leftSection={<IconCalculator size={16} aria-hidden />}
              aria-label={t(messages.workOut, { name: t(expirationLabels[kind]) })}
              aria-expanded={calculating === kind}
              onClick={() => setCalculating(calculating === kind ? null : kind)}
            >
              {t(messages.workItOut)}
            </Button>
          </Group>
          {calculating === kind && (
            <ExpiryCalculator
              kind={kind}
              birthDate={person.birthDate}
              onSuggest={(date) => entry.form.setFieldValue(EXPIRATION_COLUMNS[kind], date)}
            />
          )}
        </div>
      ))}
      <Text size="xs" c="dimmed">
        {t(messages.advisory)}
      </Text>
    </Form>
  );
}
