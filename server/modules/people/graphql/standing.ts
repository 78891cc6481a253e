import { builder } from '../../../graphql/builder';
import { RoleEnum } from '../../../graphql/enums';
import { defineMutation, IdInput } from '../../../graphql/mutations';
import { write } from '../../../platform/write';
import { approvePerson, archivePerson, changeRole, unarchivePerson } from '../standing';
import { PersonPayload } from './person';

defineMutation('personApprove', {
  description: 'Approves a sign-up, and gives them the school’s default rates.',
  access: 'people.manageStudents',
  input: IdInput,
  payload: PersonPayload,
  resolve: (input, context) => write(context, async (w) => ({ person: await approvePerson(w, input) })),
});

defineMutation('personRoleChange', {
  description:
    'Changes a role. Refused for the last admin, and while they have bookings ahead that the new role could not hold.',
  access: 'people.manageAll',
  input: builder.inputType('PersonRoleChangeInput', {
    description: 'A person’s new role.',
    fields: (t) => ({
      id: t.id({ required: true, description: 'The person.' }),
      role: t.field({
        type: RoleEnum,
        required: true,
        description: 'An instructor who becomes an admin or manager goes on instructing.',
      }),
    }),
  }),
  payload: PersonPayload,
  resolve: (input, context) => write(context, async (w) => ({ person: await changeRole(w, input) })),
});

defineMutation('personArchive', {
  description:
    'Blocks a person’s sign-in and new bookings, and keeps their history and balance. Refused while they have bookings ahead.',
  access: 'people.manageStudents',
  input: IdInput,
  payload: PersonPayload,
  resolve: (input, context) => write(context, async (w) => ({ person: await archivePerson(w, input) })),
});

defineMutation('personUnarchive', {
  description: 'Restores an archived person. A manager may restore students only.',
  access: 'people.manageStudents',
  input: IdInput,
  payload: PersonPayload,
  resolve: (input, context) => write(context, async (w) => ({ person: await unarchivePerson(w, input) })),
});
