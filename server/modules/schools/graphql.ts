import { builder } from '../../graphql/builder';
import type { Actor } from '../../platform/actor';
import { settingsFrom, type SchoolSettings } from '../../shared/settings';
import { todayIn } from '../../shared/zoned';
import { people, PersonRef } from '../people/graphql';

/** Its fields are in settings-graphql.ts. */
export const SchoolSettingsRef = builder
  .objectRef<SchoolSettings>('SchoolSettings')
  .implement({ description: 'What an admin has chosen for a school.' });

export const SchoolRef = builder.prismaObject('School', {
  description: 'One location, with its own people, aircraft and books.',
  fields: (t) => ({
    code: t.exposeString('id', { description: 'Such as nyc.' }),
    name: t.exposeString('name', { description: 'Such as New York.' }),
    timeZone: t.exposeString('timeZone', { description: 'The IANA zone that its dates and clock times are in.' }),
    today: t.field({
      type: 'Date',
      description: 'Today on its calendar.',
      resolve: (school, _, { services }) => todayIn(school.timeZone, services.clock.now()),
    }),
    settings: t.field({
      type: SchoolSettingsRef,
      description: 'Its settings.',
      resolve: (school) => settingsFrom(school.settings),
    }),
  }),
});

export const ViewerRef = builder.objectRef<Actor>('Viewer').implement({
  description: 'Whoever the token acts as.',
  fields: (t) => ({
    person: t.field({
      type: PersonRef,
      nullable: true,
      description: 'Their record in this school.',
      resolve: (actor, _, context) => people.get(context, actor.personId),
    }),
    school: t.prismaField({
      type: SchoolRef,
      description: 'The school that the token acts in.',
      resolve: (query, actor, _, { services }) =>
        services.db.school.findUniqueOrThrow({ ...query, where: { id: actor.schoolId } }),
    }),
  }),
});

builder.queryField('viewer', (t) =>
  t.field({
    type: ViewerRef,
    nullable: true,
    access: 'signedIn',
    description: 'The signed-in person and their school.',
    resolve: (_, __, { actor }) => actor,
  }),
);
