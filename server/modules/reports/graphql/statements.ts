import { builder } from '../../../graphql/builder';
import { MAX_STATEMENT_DAYS } from '../../../shared/report-limits';
import { formatHours } from '../../../shared/units';
import { AircraftRef } from '../../fleet/graphql';
import { FlightRef, PriceLineRef } from '../../flights/graphql';
import { TransactionRef } from '../../ledger/graphql';
import { PersonRef } from '../../people/graphql';
import { checkedPeriod } from '../period';
import { findAccountHolder, findCostedAircraft, findEarner } from '../policy';
import { activeMonthsOf, aircraftStatementOf, payrollOf, statementOf } from '../statements';
import type { AircraftStatement, AircraftStatementEntry, Payroll, PayrollEntry } from '../statements';
import type { Statement, StatementEntry } from '../statements';
import { AccountSummaryRef, periodArguments, ReportAmountsRef } from './common';

const StatementEntryRef = builder.objectRef<StatementEntry>('StatementEntry').implement({
  description: 'One log or one transaction on an account.',
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'The day it takes effect.' }),
    flight: t.expose('flight', { type: FlightRef, nullable: true, description: 'The log, if it is one.' }),
    transaction: t.expose('transaction', { type: TransactionRef, nullable: true, description: 'Otherwise this.' }),
    lines: t.expose('lines', { type: [PriceLineRef], description: 'How a log’s bill was made up.' }),
    billed: t.expose('billed', { type: 'Money', description: 'Charge, landing fee and other charge.' }),
    paid: t.expose('paid', { type: 'Money', description: 'Payment and credit, less refund and adjustment.' }),
    balance: t.expose('balance', { type: 'Money', description: 'Owed after this entry.' }),
  }),
});

const StatementRef = builder.objectRef<Statement>('Statement').implement({
  description: 'A person’s account over a period: logs as last edited, and nothing that was voided or deleted.',
  fields: (t) => ({
    person: t.expose('person', { type: PersonRef, description: 'Whose account it is.' }),
    summary: t.expose('summary', { type: AccountSummaryRef, description: 'From opening to closing balance.' }),
    entries: t.expose('entries', { type: [StatementEntryRef], description: 'Oldest first.' }),
    hours: t.field({
      type: 'Hours',
      description: 'The hours of its logs.',
      resolve: ({ hours }) => formatHours(hours),
    }),
    paid: t.expose('paid', { type: 'Money', description: 'Payments and credits, less refunds and adjustments.' }),
    activeMonths: t.field({
      type: ['YearMonth'],
      description: 'Every month, in this period or not, in which the person has a log or transaction. Newest first.',
      resolve: ({ person }, _, { services }) => activeMonthsOf(services.db, person.id),
    }),
  }),
});

const PayrollEntryRef = builder.objectRef<PayrollEntry>('PayrollEntry').implement({
  description: 'What one log earned its instructor.',
  fields: (t) => ({
    flight: t.expose('flight', { type: FlightRef, description: 'The log.' }),
    lines: t.expose('lines', { type: [PriceLineRef], description: 'How the pay was made up.' }),
    hours: t.field({ type: 'Hours', description: 'Hours taught.', resolve: ({ hours }) => formatHours(hours) }),
    pay: t.field({ type: 'Money', description: 'Pay for teaching.', resolve: ({ flight }) => flight.pay }),
    standbyPay: t.field({ type: 'Money', description: 'Pay for standby.', resolve: ({ flight }) => flight.standbyPay }),
  }),
});

const PayrollRef = builder.objectRef<Payroll>('Payroll').implement({
  description: 'An instructor’s earnings over a period.',
  fields: (t) => ({
    person: t.expose('person', { type: PersonRef, description: 'The instructor.' }),
    entries: t.expose('entries', { type: [PayrollEntryRef], description: 'The logs they taught, oldest first.' }),
    hours: t.field({ type: 'Hours', description: 'Hours taught.', resolve: ({ hours }) => formatHours(hours) }),
    pay: t.expose('pay', { type: 'Money', description: 'Pay for teaching.' }),
    standbyPay: t.expose('standbyPay', { type: 'Money', description: 'Pay for standby.' }),
    charge: t.expose('charge', { type: 'Money', description: 'Billed for their own rentals.' }),
    landingFee: t.expose('landingFee', { type: 'Money', description: 'Landing fees on their own rentals.' }),
    net: t.expose('net', { type: 'Money', description: 'pay + standbyPay − charge − landingFee, for information.' }),
  }),
});

const AircraftStatementEntryRef = builder.objectRef<AircraftStatementEntry>('AircraftStatementEntry').implement({
  description: 'What one log earned and cost.',
  fields: (t) => ({
    flight: t.expose('flight', { type: FlightRef, description: 'The log.' }),
    lines: t.expose('lines', { type: [PriceLineRef], description: 'How its cost to the school was made up.' }),
    amounts: t.expose('amounts', { type: ReportAmountsRef, description: 'Its amounts.' }),
  }),
});

const AircraftStatementRef = builder.objectRef<AircraftStatement>('AircraftStatement').implement({
  description: 'An aircraft’s hours, revenue and cost over a period.',
  fields: (t) => ({
    aircraft: t.expose('aircraft', { type: AircraftRef, description: 'The aircraft.' }),
    entries: t.expose('entries', { type: [AircraftStatementEntryRef], description: 'Its logs, oldest first.' }),
    total: t.expose('total', { type: ReportAmountsRef, description: 'The whole period.' }),
  }),
});

builder.queryFields((t) => ({
  statement: t.field({
    type: StatementRef,
    nullable: true,
    access: 'signedIn',
    description: 'A person’s account. Students and instructors get only their own.',
    args: {
      personId: t.arg.id({ required: true, description: 'Whose account.' }),
      ...periodArguments(t.arg, MAX_STATEMENT_DAYS),
    },
    resolve: async (_, args, context) => {
      const period = checkedPeriod(args, MAX_STATEMENT_DAYS);
      const person = await findAccountHolder(context, args.personId);
      return person && statementOf(context.services.db, person, period);
    },
  }),
  payroll: t.field({
    type: PayrollRef,
    nullable: true,
    access: 'member',
    description: 'An instructor’s earnings. Instructors get only their own.',
    args: {
      personId: t.arg.id({ required: true, description: 'The instructor.' }),
      ...periodArguments(t.arg, MAX_STATEMENT_DAYS),
    },
    resolve: async (_, args, context) => {
      const period = checkedPeriod(args, MAX_STATEMENT_DAYS);
      const person = await findEarner(context, args.personId);
      return person && payrollOf(context.services.db, person, period);
    },
  }),
  aircraftStatement: t.field({
    type: AircraftStatementRef,
    nullable: true,
    access: 'reports.read',
    description: 'An aircraft’s hours, revenue and cost.',
    args: {
      aircraftId: t.arg.id({ required: true, description: 'The aircraft.' }),
      ...periodArguments(t.arg, MAX_STATEMENT_DAYS),
    },
    resolve: async (_, args, context) => {
      const period = checkedPeriod(args, MAX_STATEMENT_DAYS);
      const aircraft = await findCostedAircraft(context, args.aircraftId);
      return aircraft && aircraftStatementOf(context.services.db, aircraft, period);
    },
  }),
}));
