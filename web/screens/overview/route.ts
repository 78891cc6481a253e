import { IconArchive, IconTable } from '@tabler/icons-react';
import { defineRoute, type ScreenRoute } from '../../app/routing/defineRoute';
import type { OverviewPageQuery } from './__generated__/OverviewPageQuery.graphql';
import { messages } from './messages';

const shared: Omit<ScreenRoute<OverviewPageQuery>, 'path'> = {
  permission: 'directory.read',
  page: async () => (await import('./OverviewPage')).OverviewPage,
  query: () => import('./__generated__/OverviewPageQuery.graphql'),
  live: ['Person', 'Aircraft', 'Flight', 'Transaction'],
};

export const routes = [
  defineRoute<OverviewPageQuery>({
    ...shared,
    path: '/directory',
    navigation: { label: messages.overview, icon: IconTable, group: 'office', order: 10 },
    variables: () => ({ archived: false }),
  }),
  defineRoute<OverviewPageQuery>({
    ...shared,
    path: '/archived',
    navigation: {
      label: messages.archived,
      icon: IconArchive,
      group: 'office',
      order: 70,
      visible: (viewer) => viewer.can('people.manageStudents'),
    },
    variables: () => ({ archived: true }),
  }),
];
