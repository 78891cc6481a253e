import type { Booking, ClosedMonth, Flight } from '../../platform/database/client';
import type { Caller } from '../../platform/services';
import { monthOf, type LocalDate, type YearMonth } from '../../shared/calendar';
import { OPEN_STATUSES } from '../../shared/schedule/bookings';
import { debtsAsOf, type Debt } from '../ledger/balances';
import { closingOf } from '../ledger/months';
import { periodOfMonth, todayFor, within } from './period';

export interface MonthEnd {
  month: YearMonth;
  hasEnded: boolean;
  closing: ClosedMonth | null;
  unloggedBookings: Booking[];
  meterGaps: Flight[];
  needingPricing: Flight[];
  needingEvidence: Flight[];
  debtsAsOf: LocalDate;
  debts: Debt[];
}

export async function monthEndOf(caller: Caller, month: YearMonth): Promise<MonthEnd> {
  const { db, clock } = caller.services;
  const { schoolId } = caller.actor;
  const today = todayFor(caller);
  const period = periodOfMonth(month);
  const asOf = period.to < today ? period.to : today;
  const orderBy = [{ startsAt: 'asc' as const }, { id: 'asc' as const }];
  const [closing, unloggedBookings, flagged, debts] = await Promise.all([
    closingOf(db, schoolId, month),
    db.booking.findMany({
      where: { schoolId, date: within(period), status: { in: [...OPEN_STATUSES] }, endsAt: { lte: clock.now() } },
      orderBy,
    }),
    db.flight.findMany({
      where: {
        schoolId,
        date: within(period),
        voidedAt: null,
        OR: [{ readingMismatch: true }, { needsPricing: true }, { evidencePending: true }],
      },
      orderBy,
    }),
    debtsAsOf(db, schoolId, asOf),
  ]);
  return {
    month,
    hasEnded: month < monthOf(today),
    closing,
    unloggedBookings,
    meterGaps: flagged.filter(({ readingMismatch }) => readingMismatch),
    needingPricing: flagged.filter(({ needsPricing, billed }) => needsPricing && billed),
    needingEvidence: flagged.filter(({ evidencePending }) => evidencePending),
    debtsAsOf: asOf,
    debts,
  };
}
