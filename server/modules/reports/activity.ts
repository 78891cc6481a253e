import type { Db } from '../../platform/database/client';
import { billedLogsIn, within, type Period } from './period';
import { amountsOfLog, NOTHING, type Activity } from './rules';

/** Every billed log of a period, and every transaction that charges or pays. */
export async function activityIn(db: Db, schoolId: string, period: Period): Promise<Activity[]> {
  const [logs, transactions] = await Promise.all([
    db.flight.findMany({
      where: billedLogsIn(schoolId, period),
      select: {
        date: true,
        type: true,
        aircraftId: true,
        instructorId: true,
        payerId: true,
        payerType: true,
        hours: true,
        groundHours: true,
        charge: true,
        landingFee: true,
        fee: true,
        payment: true,
        pay: true,
        standbyPay: true,
        cost: true,
        schoolLandingFee: true,
      },
    }),
    db.transaction.findMany({
      where: { schoolId, date: within(period), voidedAt: null, OR: [{ fee: { gt: 0 } }, { payment: { gt: 0 } }] },
      select: { date: true, personId: true, fee: true, payment: true, person: { select: { role: true } } },
    }),
  ]);
  return [
    ...logs.map((log): Activity => ({ ...log, amounts: amountsOfLog(log) })),
    ...transactions.map(({ date, personId, person, fee, payment }): Activity => ({
      date,
      type: null,
      aircraftId: null,
      instructorId: null,
      payerId: personId,
      payerType: person.role === 'STUDENT' ? 'STUDENT' : 'INSTRUCTOR',
      amounts: { ...NOTHING, otherCharge: fee, payments: payment },
    })),
  ];
}
