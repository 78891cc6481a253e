import type { Flight } from '../../../platform/database/client';
import { refuse } from '../../../platform/refusal';
import type { Write } from '../../../platform/write';
import { isMissed } from '../../../shared/flights/shape';
import { refreshReadings } from '../../fleet/meters';
import { settleBooking } from '../../schedule/service';
import { messages } from '../messages';
import { visibleFlights } from '../policy';

const TENTH_OF_AN_HOUR_MS = 360_000;

export async function requireLiveFlight(w: Write, id: string): Promise<Flight> {
  const flight = await w.tx.flight.findFirst({ where: { AND: [visibleFlights(w.actor), { id }] } });
  if (!flight) refuse('NOT_FOUND', 'id', messages.notFound);
  if (flight.voidedAt) refuse('INVALID', 'id', messages.voided);
  return flight;
}

/** Give a log as it was and as it is: an edit may have moved it to another aircraft or time. */
export async function refreshMeters(w: Write, ...versions: Flight[]): Promise<void> {
  const earliest = new Map<string, Date>();
  for (const { aircraftId, postTach, startsAt } of versions) {
    if (!aircraftId || postTach === null) continue;
    const known = earliest.get(aircraftId);
    if (!known || startsAt < known) earliest.set(aircraftId, startsAt);
  }
  for (const [aircraftId, since] of earliest) await refreshReadings(w, aircraftId, since);
}

export async function settleBookingOf(w: Write, flight: Flight): Promise<void> {
  if (!flight.bookingId) return;
  const endedAt = new Date(flight.startsAt.getTime() + (flight.hours + flight.groundHours) * TENTH_OF_AN_HOUR_MS);
  await settleBooking(w, flight.bookingId, { cancelled: isMissed(flight.attendance), endedAt });
}
