import { IconBuildingAirport } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import type { AirportsPageQuery } from './__generated__/AirportsPageQuery.graphql';
import { messages } from './messages';

export const routes = [
  defineRoute<AirportsPageQuery>({
    path: '/directory/airports',
    permission: 'directory.read',
    navigation: { label: messages.title, icon: IconBuildingAirport, group: 'setup', order: 60 },
    page: async () => (await import('./AirportsPage')).AirportsPage,
    query: () => import('./__generated__/AirportsPageQuery.graphql'),
    live: ['AirportList'],
  }),
];
