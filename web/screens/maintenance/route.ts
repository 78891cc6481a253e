import { IconTool } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import type { MaintenancePageQuery } from './__generated__/MaintenancePageQuery.graphql';
import { messages } from './messages';

export const routes = [
  defineRoute<MaintenancePageQuery>({
    path: '/maintenance',
    permission: 'fleet.readRecords',
    navigation: { label: messages.title, icon: IconTool, group: 'operations', order: 20 },
    page: async () => (await import('./MaintenancePage')).MaintenancePage,
    query: () => import('./__generated__/MaintenancePageQuery.graphql'),
    live: ['Aircraft', 'Squawk'],
  }),
];
