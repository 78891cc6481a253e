import { IconUserShield } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import type { MembersPageQuery } from './__generated__/MembersPageQuery.graphql';
import { messages } from './messages';

export const routes = [
  defineRoute<MembersPageQuery>({
    path: '/members',
    permission: 'people.manageStudents',
    navigation: { label: messages.title, icon: IconUserShield, group: 'office', order: 80 },
    page: async () => (await import('./MembersPage')).MembersPage,
    query: () => import('./__generated__/MembersPageQuery.graphql'),
    live: ['Person'],
  }),
];
