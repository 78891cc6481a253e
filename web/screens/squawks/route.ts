import { IconFlag } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import type { SquawksPageQuery } from './__generated__/SquawksPageQuery.graphql';
import { messages } from './messages';

export const routes = [
  defineRoute<SquawksPageQuery>({
    path: '/squawks',
    permission: 'school.read',
    navigation: { label: messages.title, icon: IconFlag, group: 'operations', order: 30 },
    page: async () => (await import('./SquawksPage')).SquawksPage,
    query: () => import('./__generated__/SquawksPageQuery.graphql'),
    variables: ({ search }) => ({ resolved: search.get('show') === 'resolved', after: search.get('after') }),
    live: ['Squawk', 'Booking', 'Aircraft'],
  }),
];
