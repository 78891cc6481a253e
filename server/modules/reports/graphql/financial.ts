import { builder } from '../../../graphql/builder';
import { ActivityTypeEnum } from '../../../graphql/enums';
import { AircraftRef } from '../../fleet/graphql';
import { PersonRef } from '../../people/graphql';
import { financialReportOf } from '../financial';
import type { AircraftRow, FinancialReport, OperationRow, PersonRow } from '../financial';
import { checkedMonth } from '../period';
import { AccountSummaryRef, ReportAmountsRef } from './common';

const OperationRowRef = builder.objectRef<OperationRow>('OperationRow').implement({
  description: 'A month’s totals for one type of activity.',
  fields: (t) => ({
    type: t.expose('type', {
      type: ActivityTypeEnum,
      nullable: true,
      description: 'Null on the row for transactions.',
    }),
    amounts: t.expose('amounts', { type: ReportAmountsRef, description: 'Its totals.' }),
  }),
});

const PersonRowRef = builder.objectRef<PersonRow>('PersonRow').implement({
  description: 'A month’s totals for one person.',
  fields: (t) => ({
    person: t.expose('person', {
      type: PersonRef,
      nullable: true,
      description: 'Null on the row for discovery guests.',
    }),
    amounts: t.expose('amounts', { type: ReportAmountsRef, description: 'Their totals.' }),
    closingBalance: t.expose('closingBalance', { type: 'Money', description: 'What they owed at the month’s end.' }),
  }),
});

const AircraftRowRef = builder.objectRef<AircraftRow>('AircraftRow').implement({
  description: 'A month’s totals for one aircraft.',
  fields: (t) => ({
    aircraft: t.expose('aircraft', { type: AircraftRef, description: 'The aircraft.' }),
    amounts: t.expose('amounts', { type: ReportAmountsRef, description: 'The totals of its logs.' }),
  }),
});

const FinancialReportRef = builder.objectRef<FinancialReport>('FinancialReport').implement({
  description: 'One month of the school’s books. A table has a row for whatever had any activity.',
  fields: (t) => ({
    month: t.expose('month', { type: 'YearMonth', description: 'The month.' }),
    byOperation: t.expose('byOperation', { type: [OperationRowRef], description: 'By type of activity.' }),
    byStudent: t.expose('byStudent', { type: [PersonRowRef], description: 'By paying student, then guests.' }),
    byInstructor: t.expose('byInstructor', {
      type: [PersonRowRef],
      description: 'By instructor: hours and pay from their lessons, and charges from their own rentals.',
    }),
    byAircraft: t.expose('byAircraft', { type: [AircraftRowRef], description: 'By aircraft.' }),
    total: t.expose('total', { type: ReportAmountsRef, description: 'The whole month.' }),
    accounts: t.expose('accounts', { type: AccountSummaryRef, description: 'All balances together.' }),
  }),
});

builder.queryField('financialReport', (t) =>
  t.field({
    type: FinancialReportRef,
    nullable: true,
    access: 'reports.read',
    description: 'A month’s hours, revenue, pay and cost.',
    args: { month: t.arg({ type: 'YearMonth', required: true, description: 'This month or an earlier one.' }) },
    resolve: (_, { month }, context) =>
      financialReportOf(context.services.db, context.actor.schoolId, checkedMonth(context, month)),
  }),
);
