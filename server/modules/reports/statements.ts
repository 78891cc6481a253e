// Statements show what stands: a log as last edited, and nothing of what was voided or deleted.
import type { Aircraft, Db, Flight, Person, Prisma, Transaction } from '../../platform/database/client';
import { type LocalDate, type YearMonth } from '../../shared/calendar';
import { CUSTOMER_AMOUNTS, linesOf, PAY_AMOUNTS, SCHOOL_AMOUNTS } from '../../shared/flights/lines';
import type { AmountName, PriceLine } from '../../shared/flights/lines';
import { sum, type Cents, type Tenths } from '../../shared/units';
import { summarize, type AccountSummary } from '../ledger/balances';
import { billedLogsIn, within, type Period } from './period';
import { amountsOfLog, instructionHoursOf, totalOf, type Amounts } from './rules';

const linesFor = (flight: Flight, amounts: readonly AmountName[]): PriceLine[] =>
  linesOf(flight).filter(({ partOf }) => amounts.includes(partOf));

function logsOf(db: Db, schoolId: string, period: Period, where: Prisma.FlightWhereInput): Promise<Flight[]> {
  return db.flight.findMany({
    where: { ...billedLogsIn(schoolId, period), ...where },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  });
}

export interface StatementEntry {
  date: LocalDate;
  flight: Flight | null;
  transaction: Transaction | null;
  lines: PriceLine[];
  billed: Cents;
  /** Payments and credits, less refunds and adjustments: it lowers the balance. */
  paid: Cents;
  balance: Cents;
}

export interface Statement extends Period {
  person: Person;
  summary: AccountSummary;
  entries: StatementEntry[];
  hours: Tenths;
  paid: Cents;
}

export async function statementOf(db: Db, person: Person, period: Period): Promise<Statement> {
  const [summary, flights, transactions] = await Promise.all([
    summarize(db, { personId: person.id }, period),
    logsOf(db, person.schoolId, period, { payerId: person.id }),
    db.transaction.findMany({
      where: { personId: person.id, date: within(period), voidedAt: null },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    }),
  ]);
  const movements = [
    ...flights.map((flight) => ({
      date: flight.date,
      flight,
      transaction: null,
      lines: linesFor(flight, CUSTOMER_AMOUNTS),
      billed: flight.charge + flight.landingFee + flight.fee,
      paid: flight.payment,
    })),
    ...transactions.map((transaction) => ({
      date: transaction.date,
      flight: null,
      transaction,
      lines: [],
      billed: transaction.fee,
      paid: transaction.payment + transaction.credit - transaction.refund - transaction.adjustment,
    })),
  ].sort((a, b) => a.date.localeCompare(b.date));

  let balance = summary.openingBalance;
  const entries = movements.map((movement): StatementEntry => {
    balance += movement.billed - movement.paid;
    return { ...movement, balance };
  });
  const hours = sum(flights.map((flight) => flight.hours));
  return { ...period, person, summary, entries, hours, paid: sum(entries.map(({ paid }) => paid)) };
}

/** The months in which a person was billed, paid or taught, newest first. */
export async function activeMonthsOf(db: Db, personId: string): Promise<YearMonth[]> {
  const rows = await db.$queryRaw<{ month: YearMonth }[]>`
    SELECT SUBSTR("date", 1, 7) AS "month" FROM "Transaction" WHERE "personId" = ${personId} AND "voidedAt" IS NULL
    UNION
    SELECT SUBSTR("date", 1, 7) FROM "Flight"
    WHERE ("payerId" = ${personId} OR "instructorId" = ${personId}) AND "billed" AND "voidedAt" IS NULL
    ORDER BY 1 DESC`;
  return rows.map(({ month }) => month);
}

export interface PayrollEntry {
  flight: Flight;
  lines: PriceLine[];
  hours: Tenths;
}

export interface Payroll extends Period {
  person: Person;
  entries: PayrollEntry[];
  hours: Tenths;
  pay: Cents;
  standbyPay: Cents;
  charge: Cents;
  landingFee: Cents;
  net: Cents;
}

export async function payrollOf(db: Db, person: Person, period: Period): Promise<Payroll> {
  const [taught, rented] = await Promise.all([
    logsOf(db, person.schoolId, period, { instructorId: person.id }),
    logsOf(db, person.schoolId, period, { payerId: person.id, payerType: 'INSTRUCTOR' }),
  ]);
  const entries = taught.map((flight) => ({
    flight,
    lines: linesFor(flight, PAY_AMOUNTS),
    hours: instructionHoursOf(flight),
  }));
  const pay = sum(taught.map((flight) => flight.pay));
  const standbyPay = sum(taught.map((flight) => flight.standbyPay));
  const charge = sum(rented.map((flight) => flight.charge + flight.fee));
  const landingFee = sum(rented.map((flight) => flight.landingFee));
  const hours = sum(entries.map((entry) => entry.hours));
  const net = pay + standbyPay - charge - landingFee;
  return { ...period, person, entries, hours, pay, standbyPay, charge, landingFee, net };
}

export interface AircraftStatementEntry {
  flight: Flight;
  lines: PriceLine[];
  amounts: Amounts;
}

export interface AircraftStatement extends Period {
  aircraft: Aircraft;
  entries: AircraftStatementEntry[];
  total: Amounts;
}

export async function aircraftStatementOf(db: Db, aircraft: Aircraft, period: Period): Promise<AircraftStatement> {
  const flights = await logsOf(db, aircraft.schoolId, period, { aircraftId: aircraft.id });
  const entries = flights.map((flight) => ({
    flight,
    lines: linesFor(flight, SCHOOL_AMOUNTS),
    amounts: amountsOfLog(flight),
  }));
  return { ...period, aircraft, entries, total: totalOf(entries) };
}
