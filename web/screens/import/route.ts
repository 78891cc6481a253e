import { IconTableImport } from '@tabler/icons-react';
import { defineRoute } from '../../app/routing/defineRoute';

export const routes = [
  defineRoute({
    path: '/import',
    permission: 'data.import',
    navigation: { label: { en: 'Import', zh: '导入' }, icon: IconTableImport, group: 'setup', order: 75 },
    page: async () => (await import('./ImportPage')).ImportPage,
  }),
];
