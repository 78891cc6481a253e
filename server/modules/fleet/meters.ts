// Derives an aircraft's current readings, and its flights' mismatch flags, from logs and manual readings.
import type { Prisma, Tx } from '../../platform/database/client';
import type { Write } from '../../platform/write';
import type { Hundredths } from '../../shared/units';
import { setReadingMismatch } from '../flights/mismatchFlag';
import { isMismatch } from './mismatches';

export interface Readings {
  tachTime: Hundredths;
  hobbsTime: Hundredths | null;
}

const METERS = {
  id: true,
  startsAt: true,
  preTach: true,
  postTach: true,
  preHobbs: true,
  postHobbs: true,
  hobbsInoperative: true,
  readingMismatch: true,
} satisfies Prisma.FlightSelect;

// Imported legs of one day share a start, so the tach orders them.
const flightOrder = (way: Prisma.SortOrder): Prisma.FlightOrderByWithRelationInput[] => [
  { startsAt: way },
  { postTach: way },
  { id: way },
];

const meteredFlightsOf = (aircraftId: string): Prisma.FlightWhereInput => ({
  aircraftId,
  voidedAt: null,
  postTach: { not: null },
});

/** Each meter's latest value by time, up to `until` if given. A flight is later than a reading taken as it starts. */
export async function readingsOf(tx: Tx, aircraftId: string, until?: Date): Promise<Readings | null> {
  const lastFlight = (
    where: Prisma.FlightWhereInput,
  ): Promise<Prisma.FlightGetPayload<{ select: typeof METERS }> | null> =>
    tx.flight.findFirst({
      where: { ...meteredFlightsOf(aircraftId), ...(until && { startsAt: { lt: until } }), ...where },
      orderBy: flightOrder('desc'),
      select: METERS,
    });
  const latest = async (
    meter: keyof Readings,
    flownAt: Date | undefined,
    flown: number | null,
  ): Promise<number | null> => {
    const dated = { at: { gt: flownAt, lte: until } };
    const manual = await tx.meterReading.findFirst({
      where: { aircraftId, [meter]: { not: null }, ...(flownAt ? dated : until && { OR: [dated, { at: null }] }) },
      orderBy: [{ at: { sort: 'desc', nulls: 'last' } }, { id: 'desc' }],
    });
    return manual?.[meter] ?? flown;
  };

  const byTach = await lastFlight({});
  const hobbsRan = byTach === null || (byTach.postHobbs !== null && !byTach.hobbsInoperative);
  const byHobbs = hobbsRan ? byTach : await lastFlight({ hobbsInoperative: false, postHobbs: { not: null } });
  const tachTime = await latest('tachTime', byTach?.startsAt, byTach?.postTach ?? null);
  const hobbsTime = await latest('hobbsTime', byHobbs?.startsAt, byHobbs?.postHobbs ?? null);
  return tachTime === null ? null : { tachTime, hobbsTime };
}

async function refreshMismatches(w: Write, aircraftId: string, since: Date | undefined): Promise<void> {
  const where = meteredFlightsOf(aircraftId);
  const flights = await w.tx.flight.findMany({
    where: { ...where, startsAt: { gte: since } },
    orderBy: flightOrder('asc'),
    select: METERS,
  });
  if (flights.length === 0) return;
  const before = since
    ? await w.tx.flight.findFirst({
        where: { ...where, startsAt: { lt: since } },
        orderBy: flightOrder('desc'),
        select: METERS,
      })
    : null;
  const replacements = await w.tx.meterReading.findMany({ where: { aircraftId, kind: 'REPLACEMENT' } });
  for (const [index, flight] of flights.entries()) {
    const mismatch = isMismatch(flights[index - 1] ?? before, flight, replacements);
    if (mismatch !== flight.readingMismatch) await setReadingMismatch(w, flight.id, mismatch);
  }
}

/**
 * Call after any change to an aircraft's logs or readings. `since` is the earliest start that the change touched;
 * with it, the work for a newest flight does not grow with the aircraft's history.
 */
export async function refreshReadings(w: Write, aircraftId: string, since?: Date): Promise<void> {
  await refreshMismatches(w, aircraftId, since);
  const readings = await readingsOf(w.tx, aircraftId);
  if (!readings) throw new Error(`${aircraftId} has no opening reading`);
  await w.tx.aircraft.update({ where: { id: aircraftId }, data: readings, select: { id: true } });
  w.changed(aircraftId);
}
