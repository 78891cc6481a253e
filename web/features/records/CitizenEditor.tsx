import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { Fact, Facts } from '../../ui/Facts';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import { EditPersonForm } from '../members/EditPersonForm';
import { words } from '../members/messages';
import type { CitizenEditor_person$key } from './__generated__/CitizenEditor_person.graphql';
import type { CitizenEditorMutation } from './__generated__/CitizenEditorMutation.graphql';
import { messages } from './messages';

const fragment = graphql`
  fragment CitizenEditor_person on Person {
    id
    isCitizen
    ...EditPersonForm_person
  }
`;

const mutation = graphql`
  mutation CitizenEditorMutation($input: PersonCitizenCorrectInput!) {
    personCitizenCorrect(input: $input) {
      person {
        isCitizen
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

function Correction({ id }: { id: string }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  const entry = useMutationForm<CitizenEditorMutation, { reason: string }>({
    mutation,
    initialValues: { reason: '' },
    variables: ({ reason }) => ({ input: { id, isCitizen: false, reason } }),
    success: common.saved,
  });
  if (!open) {
    return (
      <Group>
        <Button variant="default" onClick={() => setOpen(true)}>
          {t(messages.correct)}
        </Button>
      </Group>
    );
  }
  return (
    <Form of={entry} submitLabel={t(messages.markNotCitizen)} onCancel={() => setOpen(false)} danger>
      <TextInput
        label={t(messages.reason)}
        description={t(messages.reasonHint)}
        required
        autoFocus
        {...entry.form.getInputProps('reason')}
      />
    </Form>
  );
}

export function CitizenEditor({ person: key }: { person: CitizenEditor_person$key }): ReactNode {
  const t = useText();
  const person = useFragment(fragment, key);
  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {t(messages.citizenFinal)}
      </Text>
      {person.isCitizen ? (
        <>
          <Facts columns={1}>
            <Fact label={t(words.citizen)}>{t(common.yes)}</Fact>
          </Facts>
          <Correction id={person.id} />
        </>
      ) : (
        <EditPersonForm person={person} only="citizen" />
      )}
    </Stack>
  );
}
