import { IconHome } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';
import { messages } from './messages';

export const routes = [
  defineRoute({
    path: '/account',
    navigation: { label: messages.home, icon: IconHome, group: 'main', order: 10 },
    page: async () => (await import('./AccountPage')).AccountPage,
  }),
];
