// The database adds up whatever a report will not tell apart, as a long period holds tens of thousands of logs.
import type { Db } from '../../platform/database/client';
import { columnList, join, sql, type Sql } from '../../platform/database/sql';
import type { ActivityType } from '../../shared/vocabulary';
import type { Period } from './period';
import { amountsOfLog, NOTHING, type Activity, type Dimension } from './rules';

const SUMMED = [
  'hours',
  'groundHours',
  'charge',
  'landingFee',
  'fee',
  'payment',
  'pay',
  'standbyPay',
  'cost',
  'schoolLandingFee',
] as const;
type Sums<Value> = Record<(typeof SUMMED)[number], Value>;

const MONTH = sql`SUBSTR("date", 1, 7)`;
const LOG_KEYS: Record<Dimension, Sql> = {
  MONTH,
  TYPE: sql`"type"`,
  AIRCRAFT: sql`"aircraftId"`,
  INSTRUCTOR: sql`"instructorId"`,
  STUDENT: sql`"payerId"`,
};
/** How a log counts depends on these, so logs that differ in them are never added together. */
const LOG_KINDS = sql`"type", "payerType", "instructorId" IS NULL`;

const totalOf = (column: string): Sql => sql`CAST(SUM(${columnList([column])}) AS BIGINT) AS ${columnList([column])}`;

async function logsIn(
  db: Db,
  schoolId: string,
  { from, to }: Period,
  apart: readonly Dimension[],
): Promise<Activity[]> {
  const groups = await db.$queryRaw<
    (Omit<Activity, 'amounts'> & Sums<bigint> & { type: ActivityType; logs: bigint })[]
  >`
    SELECT "type", "payerType", MIN("date") AS "date", MIN("aircraftId") AS "aircraftId", MIN("instructorId") AS "instructorId",
      MIN("payerId") AS "payerId", COUNT(*) AS "logs", ${join(SUMMED.map(totalOf))}
    FROM "Flight" WHERE "schoolId" = ${schoolId} AND "date" BETWEEN ${from} AND ${to} AND "billed" AND "voidedAt" IS NULL
    GROUP BY ${join([LOG_KINDS, ...apart.map((dimension) => LOG_KEYS[dimension])])}`;
  return groups.map((group) => {
    const { date, type, aircraftId, instructorId, payerId, payerType } = group;
    const sums = { type, instructorId } as Sums<number> & Pick<typeof group, 'type' | 'instructorId'>;
    for (const column of SUMMED) sums[column] = Number(group[column]);
    const amounts = { ...amountsOfLog(sums), logs: Number(group.logs) };
    return { date, type, aircraftId, instructorId, payerId, payerType, amounts };
  });
}

async function transactionsIn(
  db: Db,
  schoolId: string,
  { from, to }: Period,
  apart: readonly Dimension[],
): Promise<Activity[]> {
  const keys = [
    sql`"role"`,
    ...(apart.includes('MONTH') ? [MONTH] : []),
    ...(apart.includes('STUDENT') ? [sql`"personId"`] : []),
  ];
  const groups = await db.$queryRaw<{ role: string; date: string; payerId: string; fee: bigint; payment: bigint }[]>`
    SELECT "role", MIN("date") AS "date", MIN("personId") AS "payerId", ${totalOf('fee')}, ${totalOf('payment')}
    FROM "Transaction" t JOIN "Person" p ON p."id" = t."personId"
    WHERE t."schoolId" = ${schoolId} AND "date" BETWEEN ${from} AND ${to} AND "voidedAt" IS NULL AND ("fee" > 0 OR "payment" > 0)
    GROUP BY ${join(keys)}`;
  return groups.map(({ role, date, payerId, fee, payment }) => ({
    date,
    type: null,
    aircraftId: null,
    instructorId: null,
    payerId,
    payerType: role === 'STUDENT' ? 'STUDENT' : 'INSTRUCTOR',
    amounts: { ...NOTHING, otherCharge: Number(fee), payments: Number(payment) },
  }));
}

/** A period's billed logs, and its transactions that charge or pay. Only the dimensions in `apart` may be relied on. */
export async function activityIn(
  db: Db,
  schoolId: string,
  period: Period,
  apart: readonly Dimension[],
): Promise<Activity[]> {
  return (await Promise.all([logsIn(db, schoolId, period, apart), transactionsIn(db, schoolId, period, apart)])).flat();
}
