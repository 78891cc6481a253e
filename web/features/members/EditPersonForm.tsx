import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Program } from '../../../server/shared/vocabulary';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useViewer } from '../../app/viewer';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import type { EditPersonForm_person$key } from './__generated__/EditPersonForm_person.graphql';
import type { EditPersonFormMutation } from './__generated__/EditPersonFormMutation.graphql';
import { CitizenField, ContactFields, PilotField, ProgramField, RoleFields } from './PersonFields';
import { changedValues } from './changedValues';

const fragment = graphql`
  fragment EditPersonForm_person on Person {
    id
    name
    otherName
    email
    emailIsLogin
    phone
    birthDate
    locale
    role
    program
    isPilot
    isCitizen
    instructs
  }
`;

const mutation = graphql`
  mutation EditPersonFormMutation($input: PersonUpdateInput!) {
    personUpdate(input: $input) {
      person {
        ...EditPersonForm_person
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

interface EditPersonFormProps {
  person: EditPersonForm_person$key;
  /** One record alone, in place of everything that the viewer may edit. */
  only?: 'program' | 'pilot' | 'citizen';
  onClose?: () => void;
}

export function EditPersonForm({ person: key, only, onClose }: EditPersonFormProps): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const person = useFragment(fragment, key);
  const initialValues = {
    name: person.name,
    otherName: person.otherName ?? '',
    email: person.email ?? '',
    phone: person.phone ?? '',
    birthDate: person.birthDate ?? '',
    locale: person.locale ?? 'en',
    program: (person.program ?? '') as Program | '',
    isPilot: person.isPilot ?? false,
    isCitizen: person.isCitizen ?? false,
    instructs: person.instructs,
  };
  const entry = useMutationForm<EditPersonFormMutation, typeof initialValues>({
    mutation,
    initialValues,
    validate: ({ name }) => ({ name: name.trim() ? null : t(common.required) }),
    variables: (): EditPersonFormMutation['variables'] => ({ input: { id: person.id, ...changedValues(entry.form) } }),
    success: common.saved,
    refresh: true,
    onSaved: (_, values): void => {
      entry.form.setInitialValues(values);
      onClose?.();
    },
  });
  const { form } = entry;
  return (
    <Form of={entry} submitLabel={t(common.save)} onCancel={onClose}>
      {only === 'program' && <ProgramField form={form} />}
      {only === 'pilot' && <PilotField form={form} />}
      {only === 'citizen' && <CitizenField form={form} />}
      {!only && <ContactFields form={form} emailIsLogin={person.emailIsLogin} />}
      {!only && viewer.can('people.editRecords') && (
        <RoleFields form={form} role={person.role} citizenLocked={person.isCitizen} />
      )}
    </Form>
  );
}
