import type { Db, Prisma, Tx } from '../../platform/database/client';
import { addDays, type LocalDate } from '../../shared/calendar';
import { sum, type Cents } from '../../shared/units';
import { ageDebt, type AgedDebt, type EntryKind } from './rules';

/** Holds every id asked for; 0 for someone with no entries. */
export async function balancesOf(db: Db | Tx, personIds: readonly string[]): Promise<Map<string, Cents>> {
  const sums = await db.ledgerEntry.groupBy({
    by: ['personId'],
    where: { personId: { in: [...personIds] } },
    _sum: { amount: true },
  });
  const found = new Map(sums.map(({ personId, _sum }) => [personId, _sum.amount]));
  return new Map(personIds.map((id) => [id, found.get(id) ?? 0]));
}

/** Every account of a school at the end of a day. The null key is the guests' account. */
export async function balancesAsOf(db: Db, schoolId: string, date: LocalDate): Promise<Map<string | null, Cents>> {
  const sums = await db.ledgerEntry.groupBy({
    by: ['personId'],
    where: { schoolId, date: { lte: date } },
    _sum: { amount: true },
  });
  return new Map(sums.map(({ personId, _sum }) => [personId, _sum.amount ?? 0]));
}

/** closingBalance = openingBalance + billed − payments + refunds − credits + adjustments. */
export interface AccountSummary {
  openingBalance: Cents;
  billed: Cents;
  payments: Cents;
  refunds: Cents;
  credits: Cents;
  adjustments: Cents;
  closingBalance: Cents;
}

export async function summarize(
  db: Db,
  accounts: Pick<Prisma.LedgerEntryWhereInput, 'schoolId' | 'personId'>,
  { from, to }: { from: LocalDate; to: LocalDate },
): Promise<AccountSummary> {
  // One statement, so that a write in between cannot leave the figures apart.
  const days = await db.ledgerEntry.groupBy({
    by: ['date', 'kind'],
    where: { ...accounts, date: { lte: to } },
    _sum: { amount: true },
  });
  const totalOf = (rows: typeof days): Cents => sum(rows.map(({ _sum }) => _sum.amount ?? 0));
  const moved = (kind: EntryKind): Cents => totalOf(days.filter((day) => day.date >= from && day.kind === kind));
  return {
    openingBalance: totalOf(days.filter(({ date }) => date < from)),
    billed: moved('BILLED'),
    payments: 0 - moved('PAYMENT'),
    refunds: moved('REFUND'),
    credits: 0 - moved('CREDIT'),
    adjustments: moved('ADJUSTMENT'),
    closingBalance: totalOf(days),
  };
}

export interface Debt extends AgedDebt {
  personId: string | null;
  total: Cents;
}

/** The accounts that owe something at the end of a day, largest first. */
export async function debtsAsOf(db: Db, schoolId: string, asOf: LocalDate): Promise<Debt[]> {
  const [balances, recent] = await Promise.all([
    balancesAsOf(db, schoolId, asOf),
    db.ledgerEntry.groupBy({
      by: ['personId', 'date', 'kind'],
      where: { schoolId, date: { gte: addDays(asOf, -90), lte: asOf } },
      _sum: { amount: true },
    }),
  ]);
  return [...balances]
    .filter(([, total]) => total > 0)
    .map(([personId, total]) => {
      const charges = recent
        .filter((day) => day.personId === personId)
        .map(({ date, _sum }) => ({ date, amount: _sum.amount ?? 0 }));
      return { personId, total, ...ageDebt(total, charges, asOf) };
    })
    .sort((a, b) => b.total - a.total || String(a.personId).localeCompare(String(b.personId)));
}
