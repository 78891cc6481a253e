import { IconTimeline } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import type { ForecastPageQuery } from './__generated__/ForecastPageQuery.graphql';
import { messages } from './messages';

export const routes = [
  defineRoute<ForecastPageQuery>({
    path: '/forecast',
    permission: 'fleet.readRecords',
    navigation: { label: messages.navigation, icon: IconTimeline, group: 'operations', order: 40 },
    page: async () => (await import('./ForecastPage')).ForecastPage,
    query: () => import('./__generated__/ForecastPageQuery.graphql'),
    live: ['Booking', 'Aircraft', 'UnavailabilityRule'],
  }),
];
