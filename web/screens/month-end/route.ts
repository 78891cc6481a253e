import { IconCalendarCheck } from '@tabler/icons-react';
import { addMonths, monthOf } from '../../../server/shared/calendar';
import { defineRoute } from '../../app/routing/defineRoute';
import { monthIn } from '../../features/billing/period';
import type { MonthEndPageQuery } from './__generated__/MonthEndPageQuery.graphql';
import { title } from './title';

export const routes = [
  defineRoute<MonthEndPageQuery>({
    path: '/month-end',
    permission: 'reports.read',
    navigation: { label: title, icon: IconCalendarCheck, group: 'office', order: 40 },
    page: async () => (await import('./MonthEndPage')).MonthEndPage,
    query: () => import('./__generated__/MonthEndPageQuery.graphql'),
    variables: ({ search, viewer }) => ({
      month: monthIn(search, viewer.today) ?? addMonths(monthOf(viewer.today), -1),
    }),
    live: ['Flight', 'Transaction', 'Booking', 'School'],
  }),
];
