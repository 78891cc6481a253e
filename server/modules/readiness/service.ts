import type { Booking, Flight, Prisma } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuseAll, type Problem } from '../../platform/refusal';
import type { Write } from '../../platform/write';
import { can } from '../../shared/permissions';
import { assessBookings, type Assessment } from './assessment';
import { loadSituations, type Inquiry } from './load';
import { findingsFor } from './policy';
import { assess, isStop, stopKey, timingOf } from './rules';
import type { Finding } from './rules/facts';
import { findingInWords } from './wording';
import { messages } from './messages';

export const stopsInquiry = ({ tx, actor, now }: Write): Inquiry => ({
  db: tx,
  schoolId: actor.schoolId,
  settings: actor.settings,
  now,
  stopsOnly: true,
});

function problemOf(booking: Assessment['booking'], finding: Finding): Problem {
  const { kind, id } = finding.subject;
  const field = kind === 'aircraft' ? 'aircraftId' : id === booking.studentId ? 'studentId' : 'pilotId';
  const reason = { en: findingInWords('en', finding), zh: findingInWords('zh', finding) };
  return { code: 'NOT_READY', field, message: messages.notReady, values: { reason } };
}

async function recordOverride(
  w: Write,
  { booking, situation, standingStops }: Assessment,
  reason: string,
): Promise<void> {
  const { id: bookingId, date, type } = booking;
  const { aircraft, flyer } = situation;
  const stops = standingStops.map(stopKey);
  await w.tx.readinessOverride.create({
    data: { id: newId('ReadinessOverride'), bookingId, date, stops, reason, byName: w.actor.name, at: w.now },
  });
  w.audit({
    operation: 'OVERRIDE',
    recordType: 'READINESS',
    recordId: bookingId,
    subject: { date, type, aircraft: aircraft?.tailNumber, [booking.studentId ? 'student' : 'pilot']: flyer?.name },
    after: { stops: standingStops.map((stop) => findingInWords('en', stop)).join(' ') },
    reason,
  });
  w.changed(bookingId);
}

/**
 * Refuses any of these saved bookings that is for today and has a stop, which rolls the write back, unless the office
 * gives a reason. Other days cost no statement.
 */
export async function requireReady(
  w: Write,
  bookings: readonly Booking[],
  overrideReason?: string | null,
): Promise<void> {
  const todays = bookings.filter((booking) => timingOf(booking, w.today, w.now) === 'TODAY');
  for (const assessment of await assessBookings(stopsInquiry(w), w.today, todays)) {
    if (!assessment || assessment.standingStops.length === 0) continue;
    const reason = overrideReason?.trim();
    if (reason && can(w.actor, 'schedule.override')) await recordOverride(w, assessment, reason);
    else refuseAll(findingsFor(w.actor, assessment.standingStops).map((stop) => problemOf(assessment.booking, stop)));
  }
}

/** Never refuses. The aircraft is judged as it stood at the flight's start: by its pre reading and the groundings then. */
export async function flagFlight(w: Write, flight: Flight): Promise<void> {
  if (flight.preTach === null) return;
  const { id, date, startsAt, preTach } = flight;
  const slot = { ...flight, startTime: flight.time ?? '00:00', endDate: date, endsAt: startsAt };
  const [situation] = await loadSituations({ ...stopsInquiry(w), groundedAt: endOfMinute(startsAt) }, [slot]);
  if (!situation?.aircraft) return;
  const stops = assess({ ...situation, aircraft: { ...situation.aircraft, tachTime: preTach } }).filter(isStop);
  if (stops.length > 0)
    await w.tx.flightFlag.create({ data: { flightId: id, findings: stops as unknown as Prisma.JsonArray } });
}

const JUDGED = ['type', 'date', 'time', 'aircraftId', 'studentId', 'pilotId', 'preTach'] as const;

/** Records renewed since would hide a stop, so an edited log is judged again only when it has become another flight. */
export async function reflagFlight(w: Write, before: Flight, after: Flight): Promise<void> {
  if (JUDGED.every((field) => before[field] === after[field])) return;
  await w.tx.flightFlag.deleteMany({ where: { flightId: after.id } });
  await flagFlight(w, after);
}

/** A log's time is given to the minute. */
const endOfMinute = (instant: Date): Date => new Date(instant.getTime() + 59_999);
