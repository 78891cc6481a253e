// Gathers the facts for any number of bookings in a fixed number of statements. It reads other modules' tables
// directly, so that their services can call it.
import type { Tx } from '../../platform/database/client';
import { join } from '../../platform/database/sql';
import type { Caller } from '../../platform/services';
import { addDays } from '../../shared/calendar';
import { SOLO_KINDS } from '../../shared/endorsements';
import { OPEN_STATUSES } from '../../shared/schedule/bookings';
import { balancesOf } from '../ledger/balances';
import type { AircraftFacts, PersonFacts, Situation, Slot } from './rules/facts';

/** A booking row, or what would become one. */
export interface Candidate extends Slot {
  aircraftId: string | null;
  instructorId: string | null;
  studentId: string | null;
  pilotId: string | null;
}

export interface Inquiry {
  db: Tx;
  schoolId: string;
  settings: Situation['settings'];
  now: Date;
  /** Leaves out the facts that can only warn, which are the costly ones. */
  stopsOnly?: boolean;
  /** Judges groundings as they stood then, for a flight that has happened. */
  groundedAt?: Date;
}

export function inquiryOf({ services, actor }: Caller): Inquiry {
  return { db: services.db, schoolId: actor.schoolId, settings: actor.settings, now: services.clock.now() };
}

const SLOT = {
  id: true,
  type: true,
  date: true,
  startTime: true,
  endDate: true,
  startsAt: true,
  endsAt: true,
} as const;

const distinct = (ids: (string | null)[]): string[] => [...new Set(ids.filter((id) => id !== null))];
export const flyerIdOf = (candidate: Candidate): string | null => candidate.studentId ?? candidate.pilotId;

/** When each aircraft's meters were last read. */
async function readingTimes(db: Tx, ids: string[]): Promise<Map<string | null, Date | null>> {
  // A maximum by group would read every log ever flown; this reads the last of each aircraft.
  const logged = await db.$queryRaw<{ id: string; at: Date | string | null }[]>`
    SELECT "id", (
      SELECT "startsAt" FROM "Flight" WHERE "aircraftId" = a."id" AND "voidedAt" IS NULL AND "postTach" IS NOT NULL
      ORDER BY "startsAt" DESC LIMIT 1
    ) AS "at" FROM "Aircraft" a WHERE "id" IN (${join(ids)})`;
  const byHand = await db.meterReading.groupBy({
    by: ['aircraftId'],
    where: { aircraftId: { in: ids }, tachTime: { not: null } },
    _max: { at: true },
  });
  const times = new Map(logged.map(({ id, at }) => [id, at === null ? null : new Date(at)]));
  for (const { aircraftId, _max } of byHand) {
    if (_max.at && _max.at > (times.get(aircraftId) ?? 0)) times.set(aircraftId, _max.at);
  }
  return times;
}

export async function loadAircraft(
  inquiry: Inquiry,
  ids: string[],
  through?: string,
): Promise<Map<string, AircraftFacts>> {
  if (ids.length === 0) return new Map();
  const { db, schoolId, stopsOnly, groundedAt } = inquiry;
  const aircraftId = { in: ids };
  const fleet = await db.aircraft.findMany({
    where: { id: aircraftId, schoolId },
    include: { maintenanceItems: { orderBy: { id: 'asc' } } },
  });
  const groundings = await db.squawk.findMany({
    where: groundedAt
      ? { aircraftId, groundedAt: { lte: groundedAt }, OR: [{ releasedAt: null }, { releasedAt: { gt: groundedAt } }] }
      : { aircraftId, status: 'GROUNDED' },
    select: { id: true, aircraftId: true, description: true },
    orderBy: { id: 'asc' },
  });
  const bookings = stopsOnly
    ? []
    : await db.booking.findMany({
        where: { schoolId, aircraftId, status: { in: [...OPEN_STATUSES] }, date: { lte: through } },
        select: { ...SLOT, aircraftId: true },
        orderBy: { startsAt: 'asc' },
      });
  const readAt = stopsOnly ? null : await readingTimes(db, ids);
  return new Map(
    fleet.map(({ id, tailNumber, model, tachTime, maintenanceItems }) => [
      id,
      {
        ...{ id, tailNumber, model, tachTime },
        items: maintenanceItems,
        groundings: groundings.filter((squawk) => squawk.aircraftId === id),
        openBookings: bookings.filter((booking) => booking.aircraftId === id),
        readAt: readAt?.get(id) ?? null,
      },
    ]),
  );
}

async function loadPeople(
  inquiry: Inquiry,
  candidates: readonly Candidate[],
  from: string,
  to: string,
): Promise<Map<string, PersonFacts>> {
  const { db, schoolId, stopsOnly } = inquiry;
  const flyersOf = (type: Slot['type']): string[] =>
    distinct(candidates.filter((one) => one.type === type).map(flyerIdOf));
  const flyerIds = distinct(candidates.map(flyerIdOf));
  const instructorIds = stopsOnly ? [] : distinct(candidates.map((candidate) => candidate.instructorId));
  const unlessEmpty = async <Row>(ids: string[], load: (ids: { in: string[] }) => Promise<Row[]>): Promise<Row[]> =>
    ids.length > 0 ? load({ in: ids }) : [];

  const people = await unlessEmpty([...flyerIds, ...instructorIds], (id) =>
    db.person.findMany({ where: { id, schoolId } }),
  );
  const endorsements = await unlessEmpty(flyersOf('SOLO'), (personId) =>
    db.endorsement.findMany({ where: { personId, kind: { in: SOLO_KINDS }, revokedAt: null } }),
  );
  const checkouts = await unlessEmpty(stopsOnly ? [] : flyersOf('RENTAL'), (pilotId) =>
    db.flight.findMany({
      where: { pilotId, type: 'CHECKOUT', voidedAt: null },
      select: { pilotId: true, date: true, aircraft: { select: { model: true } } },
    }),
  );
  const balances = stopsOnly ? null : await balancesOf(db, flyerIds);
  const lessons = await unlessEmpty(instructorIds, (instructorId) =>
    db.booking.findMany({
      where: {
        schoolId,
        instructorId,
        status: { not: 'CANCELLED' },
        date: { gte: addDays(from, -2), lte: addDays(to, 2) },
      },
      select: { ...SLOT, instructorId: true },
    }),
  );

  return new Map(
    people.map((person) => [
      person.id,
      {
        ...person,
        isStudent: person.role === 'STUDENT',
        balance: balances?.get(person.id) ?? 0,
        soloEndorsements: endorsements.filter(({ personId }) => personId === person.id),
        checkouts: checkouts
          .filter(({ pilotId }) => pilotId === person.id)
          .map(({ date, aircraft }) => ({ date, model: aircraft?.model ?? null })),
        lessons: lessons.filter(({ instructorId }) => instructorId === person.id),
      },
    ]),
  );
}

/** In the order given. */
export async function loadSituations(inquiry: Inquiry, candidates: readonly Candidate[]): Promise<Situation[]> {
  const dates = candidates.flatMap(({ date, endDate }) => [date, endDate]).sort();
  const [from, to] = [dates[0], dates.at(-1)];
  if (!from || !to) return [];
  const fleet = await loadAircraft(inquiry, distinct(candidates.map(({ aircraftId }) => aircraftId)), to);
  const people = await loadPeople(inquiry, candidates, from, to);
  return candidates.map((candidate) => ({
    slot: candidate,
    aircraft: fleet.get(candidate.aircraftId ?? '') ?? null,
    instructor: people.get(candidate.instructorId ?? '') ?? null,
    flyer: people.get(flyerIdOf(candidate) ?? '') ?? null,
    settings: inquiry.settings,
    now: inquiry.now,
  }));
}
