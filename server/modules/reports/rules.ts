import { monthOf, type LocalDate, type YearMonth } from '../../shared/calendar';
import type { Cents, Tenths } from '../../shared/units';
import type { ActivityType } from '../../shared/vocabulary';

export interface Amounts {
  logs: number;
  hours: Tenths;
  instructionHours: Tenths;
  charge: Cents;
  otherCharge: Cents;
  landingFee: Cents;
  pay: Cents;
  standbyPay: Cents;
  cost: Cents;
  schoolLandingFee: Cents;
  payments: Cents;
}

export const NOTHING: Amounts = {
  logs: 0,
  hours: 0,
  instructionHours: 0,
  charge: 0,
  otherCharge: 0,
  landingFee: 0,
  pay: 0,
  standbyPay: 0,
  cost: 0,
  schoolLandingFee: 0,
  payments: 0,
};
const AMOUNT_NAMES = Object.keys(NOTHING) as (keyof Amounts)[];

/** Billed logs or transactions that a report need not tell apart, as it counts them. */
export interface Activity {
  date: LocalDate;
  /** Null for a transaction. */
  type: ActivityType | null;
  aircraftId: string | null;
  instructorId: string | null;
  payerId: string | null;
  payerType: 'STUDENT' | 'INSTRUCTOR' | 'GUEST' | null;
  amounts: Amounts;
}

interface LoggedHours {
  type: ActivityType;
  hours: Tenths;
  groundHours: Tenths;
}
type LoggedAmounts = Record<
  'charge' | 'landingFee' | 'fee' | 'payment' | 'pay' | 'standbyPay' | 'cost' | 'schoolLandingFee',
  Cents
>;

const FLOWN_WITHOUT_INSTRUCTOR: readonly ActivityType[] = ['SOLO', 'CHECKRIDE', 'RENTAL'];

/** The hours that an instructor is paid for, standby aside. */
export function instructionHoursOf({ type, hours, groundHours }: LoggedHours): Tenths {
  if (type === 'GROUND') return hours;
  return groundHours + (FLOWN_WITHOUT_INSTRUCTOR.includes(type) ? 0 : hours);
}

export function amountsOfLog(log: LoggedHours & LoggedAmounts & { instructorId: string | null }): Amounts {
  const groundCharge = log.type === 'GROUND' ? log.charge : 0;
  return {
    logs: 1,
    hours: log.hours,
    instructionHours: log.instructorId ? instructionHoursOf(log) : 0,
    charge: log.charge - groundCharge,
    otherCharge: log.fee + groundCharge,
    landingFee: log.landingFee,
    pay: log.pay,
    standbyPay: log.standbyPay,
    cost: log.cost,
    schoolLandingFee: log.schoolLandingFee,
    payments: log.payment,
  };
}

export function totalOf(activities: readonly { amounts: Amounts }[]): Amounts {
  const total = { ...NOTHING };
  for (const { amounts } of activities) for (const name of AMOUNT_NAMES) total[name] += amounts[name];
  return total;
}

export const revenueOf = (amounts: Amounts): Cents => amounts.charge + amounts.otherCharge + amounts.landingFee;
export const expensesOf = (amounts: Amounts): Cents =>
  amounts.pay + amounts.standbyPay + amounts.cost + amounts.schoolLandingFee;
export const marginOf = (amounts: Amounts): Cents => revenueOf(amounts) - expensesOf(amounts);

export function totalsBy<Row extends { amounts: Amounts }, Key>(
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): Map<Key, Amounts> {
  const totals = new Map<Key, Amounts>();
  for (const row of rows) {
    const key = keyOf(row);
    totals.set(key, totalOf([{ amounts: totals.get(key) ?? NOTHING }, row]));
  }
  return totals;
}

export const DIMENSIONS = ['MONTH', 'TYPE', 'AIRCRAFT', 'INSTRUCTOR', 'STUDENT'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export interface Group {
  month: YearMonth | null;
  type: ActivityType | null;
  aircraftId: string | null;
  instructorId: string | null;
  studentId: string | null;
  amounts: Amounts;
}

/** Each activity falls in exactly one group, so the groups add up to the total however they are cut. */
export function groupActivities(activities: readonly Activity[], dimensions: readonly Dimension[]): Group[] {
  const keyOf = (activity: Activity): string =>
    JSON.stringify({
      month: dimensions.includes('MONTH') ? monthOf(activity.date) : null,
      type: dimensions.includes('TYPE') ? activity.type : null,
      aircraftId: dimensions.includes('AIRCRAFT') ? activity.aircraftId : null,
      instructorId: dimensions.includes('INSTRUCTOR') ? activity.instructorId : null,
      studentId: dimensions.includes('STUDENT') && activity.payerType === 'STUDENT' ? activity.payerId : null,
    });
  return [...totalsBy(activities, keyOf)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, amounts]) => ({ ...(JSON.parse(key) as Omit<Group, 'amounts'>), amounts }));
}
