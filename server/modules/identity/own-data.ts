// "Download my data": what one school holds about one person, and nothing that is another's or the school's own.
import type { Flight, Person } from '../../platform/database/client';
import type { Caller } from '../../platform/services';
import { formatHours, formatMoney } from '../../shared/units';
import { factorsOf } from './accounts';

const NAME = { select: { name: true } };
const TAIL = { select: { tailNumber: true } };
const BY_DATE = [{ date: 'asc' as const }, { id: 'asc' as const }];

const dollars = (cents: number | null): string | null => (cents === null ? null : formatMoney(cents));

function profileOf(person: Person): object {
  const { searchName, accountId, tuitionRate, rentalRate, payRate, ...profile } = person;
  return { ...profile, rates: { tuition: dollars(tuitionRate), rental: dollars(rentalRate), pay: dollars(payRate) } };
}

function amountsOf(flight: Flight, personId: string): object {
  const { charge, landingFee, fee, payment, pay, standbyPay } = flight;
  const own = {
    ...(flight.payerId === personId && { charge, landingFee, fee, payment }),
    ...(flight.instructorId === personId && { pay, standbyPay }),
  };
  return Object.fromEntries(Object.entries(own).map(([name, cents]) => [name, formatMoney(cents)]));
}

export async function ownData({ services: { db, clock }, actor }: Caller): Promise<object> {
  const personId = actor.personId ?? '';
  const where = { personId };
  const involved = { OR: [{ studentId: personId }, { pilotId: personId }, { instructorId: personId }] };
  const person = await db.person.findUniqueOrThrow({ where: { id: personId } });
  const { accountId } = person;
  const flights = await db.flight.findMany({
    where: { ...involved, voidedAt: null },
    include: { aircraft: TAIL, instructor: NAME },
    orderBy: BY_DATE,
  });
  const ledger = await db.ledgerEntry.findMany({
    where,
    select: { date: true, kind: true, amount: true, sourceId: true },
    orderBy: BY_DATE,
  });
  const transactions = await db.transaction.findMany({
    where,
    select: { id: true, date: true, method: true, reference: true, description: true, voidedAt: true },
    orderBy: BY_DATE,
  });

  return {
    exportedAt: clock.now(),
    profile: profileOf(person),
    login: accountId && {
      factors: await factorsOf(db, accountId),
      phone: (await db.account.findUniqueOrThrow({ where: { id: accountId } })).smsNumber,
      sessions: await db.session.findMany({
        where,
        select: { userAgent: true, address: true, createdAt: true, lastUsedAt: true },
      }),
    },
    apiTokens: await db.apiToken.findMany({
      where,
      select: { name: true, canWrite: true, createdAt: true, expiresAt: true, revokedAt: true },
    }),
    bookings: await db.booking.findMany({
      where: involved,
      select: {
        type: true,
        status: true,
        date: true,
        startTime: true,
        endDate: true,
        endTime: true,
        note: true,
        aircraft: TAIL,
        instructor: NAME,
      },
      orderBy: BY_DATE,
    }),
    flights: flights.map((flight) => {
      const { id, type, attendance, date, time, aircraft, instructor, landings, description } = flight;
      const hours = { hours: formatHours(flight.hours), groundHours: formatHours(flight.groundHours) };
      return {
        id,
        type,
        attendance,
        date,
        time,
        aircraft,
        instructor,
        landings,
        description,
        ...hours,
        ...amountsOf(flight, personId),
      };
    }),
    balance: formatMoney(ledger.reduce((sum, { amount }) => sum + amount, 0)),
    ledger: ledger.map((entry) => ({ ...entry, amount: formatMoney(entry.amount) })),
    transactions,
    trainingRecords: await db.recordTick.findMany({ where, omit: { personId: true } }),
    endorsements: await db.endorsement.findMany({
      where,
      omit: { personId: true, instructorId: true },
      include: { instructor: NAME },
      orderBy: BY_DATE,
    }),
    earlierLogbookInTenthsOfHours: await db.priorLogEntry.findMany({
      where,
      omit: { personId: true, sourceKey: true },
      orderBy: BY_DATE,
    }),
    documents: await db.file.findMany({
      where: { ownerId: personId, confirmedAt: { not: null } },
      select: { name: true, slot: true, contentType: true, size: true, confirmedAt: true },
    }),
  };
}
