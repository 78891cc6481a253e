import { defineRoute } from '../../app/routing/defineRoute';
import type { AddLogPageQuery } from './__generated__/AddLogPageQuery.graphql';

export const routes = [
  defineRoute<AddLogPageQuery>({
    path: '/flight/add',
    permission: 'flights.add',
    page: async () => (await import('./AddLogPage')).AddLogPage,
    query: () => import('./__generated__/AddLogPageQuery.graphql'),
    variables: ({ search }) => ({ bookingId: search.get('booking') ?? '', hasBooking: Boolean(search.get('booking')) }),
    live: ['Aircraft'],
  }),
];
