import { IconBooks } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import type { ResourcePageQuery } from './__generated__/ResourcePageQuery.graphql';
import { messages } from './messages';

export const routes = [
  defineRoute<ResourcePageQuery>({
    path: '/resource',
    permission: 'school.read',
    navigation: { label: messages.title, icon: IconBooks, group: 'operations', order: 60 },
    page: async () => (await import('./ResourcePage')).ResourcePage,
    query: () => import('./__generated__/ResourcePageQuery.graphql'),
    live: ['ResourceLibrary'],
  }),
];
