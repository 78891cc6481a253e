// Works the books out again from the logs and transactions, and compares that with the ledger and the report.
import type { Db, LedgerEntry } from '../../platform/database/client';
import { monthOf } from '../../shared/calendar';
import { AMOUNT_NAMES, linesOf } from '../../shared/flights/lines';
import { formatMoney, sum, type Cents } from '../../shared/units';
import type { Posting } from '../ledger/entries';
import { movementsOf } from '../ledger/rules';
import { financialReportOf } from './financial';
import { revenueOf } from './rules';

function netBySource(postings: readonly Posting[]): Map<string, Cents> {
  const net = new Map<string, Cents>();
  for (const { sourceId, personId, date, kind, amount } of postings) {
    const key = `${sourceId ?? 'No source'}, ${kind.toLowerCase()} on ${date} for ${personId ?? 'guests'}`;
    net.set(key, (net.get(key) ?? 0) + amount);
  }
  return net;
}

function differences(entries: readonly LedgerEntry[], expected: readonly Posting[]): string[] {
  const posted = netBySource(entries.filter(({ kind }) => kind !== 'OPENING'));
  const recorded = netBySource(expected);
  return [...new Set([...posted.keys(), ...recorded.keys()])].flatMap((key) => {
    const [inLedger, inRecord] = [posted.get(key) ?? 0, recorded.get(key) ?? 0];
    return inLedger === inRecord
      ? []
      : [`${key}: the ledger has ${formatMoney(inLedger)}, the record has ${formatMoney(inRecord)}`];
  });
}

async function balanceDifferences(db: Db, schoolId: string): Promise<string[]> {
  const drifts = await db.$queryRaw<{ personId: string | null; drift: bigint }[]>`
    SELECT "personId", CAST(SUM("amount") AS BIGINT) AS "drift" FROM (
      SELECT "personId", "amount" FROM "Balance" WHERE "schoolId" = ${schoolId}
      UNION ALL
      SELECT "personId", -"amount" FROM "LedgerEntry" WHERE "schoolId" = ${schoolId}
    ) AS "amounts" GROUP BY "personId" HAVING SUM("amount") <> 0`;
  return drifts.map(
    ({ personId, drift }) =>
      `The balance of ${personId ?? 'guests'} is ${formatMoney(Number(drift))} from the sum of its entries`,
  );
}

async function reportDifferences(db: Db, schoolId: string, postings: readonly Posting[]): Promise<string[]> {
  const months = new Set(postings.filter(({ kind }) => kind !== 'OPENING').map(({ date }) => monthOf(date)));
  const problems: string[] = [];
  for (const month of [...months].sort()) {
    const { total, accounts } = await financialReportOf(db, schoolId, month);
    const pairs = [
      ['billed', revenueOf(total), accounts.billed],
      ['paid', total.payments, accounts.payments],
    ] as const;
    for (const [name, reported, posted] of pairs) {
      if (reported !== posted)
        problems.push(`${month}: the report has ${formatMoney(reported)} ${name}, the ledger ${formatMoney(posted)}`);
    }
  }
  return problems;
}

export interface Verification {
  /** What was looked at, in words. */
  scope: string;
  problems: string[];
}

export async function verifyBooks(db: Db, schoolId: string): Promise<Verification> {
  const entries = await db.ledgerEntry.findMany({ where: { schoolId } });
  const logs = await db.flight.findMany({ where: { schoolId, billed: true, voidedAt: null }, omit: { rates: true } });
  const transactions = await db.transaction.findMany({ where: { schoolId, voidedAt: null } });

  const expected: Posting[] = [
    ...logs.flatMap(({ id, payerId, date, charge, landingFee, fee, payment }) =>
      movementsOf({ fee: charge + landingFee + fee, payment, credit: 0, refund: 0, adjustment: 0 }).map((movement) => ({
        ...movement,
        sourceId: id,
        personId: payerId,
        date,
      })),
    ),
    ...transactions.flatMap((transaction) =>
      movementsOf(transaction).map((movement) => ({ ...transaction, ...movement, sourceId: transaction.id })),
    ),
  ];
  const unexplained = logs.flatMap((log) =>
    AMOUNT_NAMES.filter(
      (name) => log[name] !== sum(linesOf(log).map(({ partOf, amount }) => (partOf === name ? amount : 0))),
    ).map((name) => `${log.id}: its lines do not add up to its ${name} of ${formatMoney(log[name])}`),
  );
  return {
    scope: `${entries.length} ledger entries, ${logs.length} logs, ${transactions.length} transactions`,
    problems: [
      ...differences(entries, expected),
      ...(await balanceDifferences(db, schoolId)),
      ...unexplained,
      ...(await reportDifferences(db, schoolId, [...entries, ...expected])),
    ],
  };
}
