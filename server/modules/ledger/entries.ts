// The only code that writes the ledger. Callers have already authorized the change that an entry records.
import { join, sql } from '../../platform/database/sql';
import { insertRows } from '../../platform/database/insert';
import { newId } from '../../platform/ids';
import type { Write } from '../../platform/write';
import { monthOf, type LocalDate } from '../../shared/calendar';
import type { Cents } from '../../shared/units';
import { assertMonthOpen } from './months';
import { OPENING_DATE, type Movement } from './rules';

export interface Posting extends Movement {
  /** Null for the account that guests share. */
  personId: string | null;
  date: LocalDate;
  sourceId: string | null;
}

async function addToBalances({ tx, actor: { schoolId } }: Write, postings: readonly Posting[]): Promise<void> {
  const sums = new Map<string | null, Cents>();
  for (const { personId, amount } of postings) sums.set(personId, (sums.get(personId) ?? 0) + amount);
  const rows = [...sums].map(
    ([personId, amount]) => sql`(${personId ?? schoolId}, ${schoolId}, ${personId}, ${amount})`,
  );
  await tx.$executeRaw`INSERT INTO "Balance" ("id", "schoolId", "personId", "amount") VALUES ${join(rows)}
    ON CONFLICT ("id") DO UPDATE SET "amount" = "Balance"."amount" + excluded."amount"`;
}

async function append(w: Write, postings: readonly (Posting & { reversesId?: string })[]): Promise<void> {
  if (postings.length === 0) return;
  await insertRows(
    w,
    'LedgerEntry',
    postings.map(({ personId, kind, amount, date, sourceId, reversesId }) => ({
      id: newId('LedgerEntry'),
      schoolId: w.actor.schoolId,
      postedAt: w.now,
      personId,
      kind,
      amount,
      date,
      sourceId,
      reversesId,
    })),
  );
  await addToBalances(w, postings);
  w.changed(...postings.flatMap(({ personId }) => personId ?? []));
}

async function assertMonthsOpen(w: Write, postings: readonly Posting[]): Promise<void> {
  const onePerMonth = new Map(postings.map(({ date }) => [monthOf(date), date]));
  for (const date of onePerMonth.values()) await assertMonthOpen(w, date);
}

/** Amounts are signed: a payment is negative. Zeros are left out. */
export async function postEntries(w: Write, postings: readonly Posting[]): Promise<void> {
  const moving = postings.filter(({ amount }) => amount !== 0);
  await assertMonthsOpen(w, moving);
  await append(w, moving);
}

/** Cancels whatever a log or transaction still contributes, each on the date of the entry it reverses. */
export async function reverseEntriesOf(w: Write, sourceId: string): Promise<void> {
  const entries = await w.tx.ledgerEntry.findMany({ where: { sourceId, schoolId: w.actor.schoolId } });
  const reversed = new Set(entries.map(({ reversesId }) => reversesId));
  const standing = entries.filter(({ id, reversesId }) => reversesId === null && !reversed.has(id));
  await assertMonthsOpen(w, standing);
  await append(
    w,
    standing.map((entry) => ({ ...entry, amount: -entry.amount, reversesId: entry.id })),
  );
}

export async function postOpeningBalance(w: Write, personId: string, amount: Cents): Promise<void> {
  if (amount !== 0) await append(w, [{ personId, kind: 'OPENING', amount, date: OPENING_DATE, sourceId: null }]);
}
