import { defineRoute } from '../../app/routing/defineRoute';
import type { AvailabilityPageQuery } from './__generated__/AvailabilityPageQuery.graphql';

export const routes = [
  defineRoute<AvailabilityPageQuery>({
    path: '/schedule/availability/:id',
    permission: 'schedule.readAll',
    page: async () => (await import('./AvailabilityPage')).AvailabilityPage,
    query: () => import('./__generated__/AvailabilityPageQuery.graphql'),
  }),
];
