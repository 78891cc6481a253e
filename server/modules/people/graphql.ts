import { builder } from '../../graphql/builder';
import { connectionType, pageArguments, paginate } from '../../graphql/connections';
import { RoleEnum } from '../../graphql/enums';
import { byId, defineLoader } from '../../graphql/loaders';
import { defineMutation, payloadType } from '../../graphql/mutations';
import { defineNode, NodeRef } from '../../graphql/nodes';
import type { Person } from '../../platform/database/client';
import { write } from '../../platform/write';
import { visiblePeople } from './policy';
import { createPerson } from './service';

/** People by id; null for anyone the viewer may not see. */
export const people = defineLoader(async ({ services, actor }, ids) =>
  byId(await services.db.person.findMany({ where: { AND: [visiblePeople(actor), { id: { in: ids } }] } })),
);

export const PersonRef = builder.prismaObject('Person', {
  description: 'Someone in one school: staff, a student or a renting pilot.',
  interfaces: [NodeRef],
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Their full name.' }),
    role: t.expose('role', { type: RoleEnum, description: 'Their role in this school.' }),
    instructs: t.exposeBoolean('instructs', { description: 'Whether they are booked and paid as an instructor.' }),
    isApproved: t.boolean({
      description: 'False while their sign-up awaits approval.',
      resolve: (person) => person.approvedAt !== null,
    }),
  }),
});

defineNode('Person', (id, context) => people.get(context, id));

const PersonConnection = connectionType(PersonRef);

builder.queryField('people', (t) =>
  t.field({
    type: PersonConnection,
    nullable: true,
    access: 'signedIn',
    description: 'The people that the viewer may see, by name.',
    args: pageArguments(t.arg),
    resolve: (_, args, { services: { db }, actor }) => {
      const where = visiblePeople(actor);
      return paginate(args, {
        find: (window) => db.person.findMany({ ...window, where, orderBy: [{ searchName: 'asc' }, { id: 'asc' }] }),
        count: () => db.person.count({ where }),
      });
    },
  }),
);

export const PersonPayload = payloadType<{ person: Person }>(
  'PersonPayload',
  'The result of a change to a person.',
  (t) => ({
    person: t.field({
      type: PersonRef,
      nullable: true,
      description: 'The person as they now are.',
      resolve: (payload) => payload.person,
    }),
  }),
);

defineMutation('personCreate', {
  description: 'Adds a person. A manager may add students only.',
  access: 'people.manageStudents',
  input: builder.inputType('PersonCreateInput', {
    description: 'A new person.',
    fields: (t) => ({
      name: t.string({ required: true, description: 'Their full name.' }),
      role: t.field({ type: RoleEnum, required: true, description: 'Their role.' }),
      email: t.string({ description: 'Optional until they are invited.' }),
    }),
  }),
  payload: PersonPayload,
  resolve: (input, context) => write(context, async (w) => ({ person: await createPerson(w, input) })),
});
