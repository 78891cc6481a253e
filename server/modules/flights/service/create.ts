import { authorize } from '../../../platform/actor';
import type { File, Flight } from '../../../platform/database/client';
import { newId } from '../../../platform/ids';
import { onceOnly } from '../../../platform/once-only';
import { refuse, refuseAll, type Problem } from '../../../platform/refusal';
import { parse } from '../../../platform/validation';
import type { Write } from '../../../platform/write';
import { checkMessages, problemsOf } from '../../../shared/flights/checks';
import type { FlightFacts } from '../../../shared/flights/facts';
import { needsEvidence } from '../../../shared/flights/shape';
import { can } from '../../../shared/permissions';
import { declareUploads } from '../../files/service';
import { postEntries } from '../../ledger/entries';
import { assertMonthOpen } from '../../ledger/months';
import { flagFlight } from '../../readiness/service';
import { flightFiles } from '../files';
import { creationEntry } from '../history';
import { createInput, newFacts, type CreateInput } from '../input';
import { messages } from '../messages';
import { loadParties } from '../parties';
import { authorizeLog, authorizePayment } from '../policy';
import { postingsOf } from '../postings';
import { priceFlight } from '../pricing';
import { payerOf, ratesInForce } from '../rates';
import { columnsOf } from '../rows';
import { amountProblems, partyProblems } from '../rules';
import { refreshMeters, settleBookingOf } from './records';

export interface CreatedFlight {
  /** Its `readingMismatch` may predate this write's own meter check. */
  flight: Flight;
  /** The files whose bytes are still to be sent. */
  uploads: File[];
}

async function assertBookingOpen(w: Write, bookingId: string, facts: FlightFacts): Promise<void> {
  const booking = await w.tx.booking.findFirst({
    where: { id: bookingId, schoolId: w.actor.schoolId },
    select: { instructorId: true, studentId: true, pilotId: true, aircraftId: true, flight: { select: { id: true } } },
  });
  if (!booking) refuse('NOT_FOUND', 'bookingId', messages.bookingNotFound);
  if (booking.flight) refuse('DUPLICATE', 'bookingId', messages.bookingLogged);
  if (can(w.actor, 'flights.addAny')) return;
  // An instructor may stand in for another, but may not close a booking that the log has nothing to do with.
  const shared = (['instructorId', 'studentId', 'pilotId', 'aircraftId'] as const).some(
    (part) => booking[part] !== null && booking[part] === facts[part],
  );
  if (!shared) refuse('INVALID', 'bookingId', messages.bookingOfOthers);
}

async function save(w: Write, facts: FlightFacts, given: CreateInput): Promise<Flight> {
  const { schoolId, settings, timeZone, personId } = w.actor;
  const parties = await loadParties(w.tx, schoolId, [facts]);
  const evidencePending = needsEvidence(facts.attendance);
  const noEvidence: Problem = { code: 'REQUIRED', field: 'files', message: checkMessages.evidence };
  refuseAll([
    ...problemsOf(facts, { today: w.today }),
    ...partyProblems(facts, parties),
    ...(evidencePending && !given.files?.length ? [noEvidence] : []),
  ]);
  const rates = ratesInForce(facts, parties, settings);
  const payer = payerOf(facts, parties);
  const price = { ...priceFlight(facts, rates), payment: given.payment ?? 0 };
  refuseAll(amountProblems(facts, payer, price));
  await assertMonthOpen(w, facts.date);
  if (given.bookingId) await assertBookingOpen(w, given.bookingId, facts);

  const flight = await w.tx.flight.create({
    data: {
      ...columnsOf(facts, timeZone),
      ...payer,
      ...price,
      id: newId('Flight'),
      schoolId,
      bookingId: given.bookingId,
      source: 'FORM',
      billed: true,
      rates,
      evidencePending,
      createdAt: w.now,
      createdById: personId,
    },
  });
  await postEntries(w, postingsOf(flight));
  await refreshMeters(w, flight);
  await settleBookingOf(w, flight);
  await flagFlight(w, flight);
  w.audit(creationEntry(flight, parties));
  w.changed(flight.id);
  return flight;
}

/** The first result again, with what it still lacks of its files. */
async function repeatOf(w: Write, id: string): Promise<CreatedFlight> {
  const flight = await w.tx.flight.findUnique({ where: { id } });
  if (!flight) refuse('DUPLICATE', 'idempotencyKey', messages.deletedSince);
  const uploads = await w.tx.file.findMany({ where: { ownerId: id, confirmedAt: null }, orderBy: { id: 'asc' } });
  return { flight, uploads };
}

export async function createFlight(w: Write, input: unknown): Promise<CreatedFlight> {
  authorize(w.actor, 'flights.add');
  const given = parse(createInput, input);
  const facts = newFacts(given);
  // A log that does not say whose it is lacks a field; only one that is plainly someone else's is forbidden.
  if (facts.instructorId || facts.pilotId || facts.type === 'CHECKRIDE') authorizeLog(w.actor, facts);
  if (given.payment) authorizePayment(w.actor, facts);

  const { idempotencyKey: key, ...content } = given;
  let created: CreatedFlight | undefined;
  const { id } = await onceOnly(w, { kind: 'FLIGHT', key, content }, async () => {
    const flight = await save(w, facts, given);
    const { files } = given;
    created = {
      flight,
      uploads: files?.length ? await declareUploads(w, { owner: flightFiles, ownerId: flight.id, files }) : [],
    };
    return flight.id;
  });
  return created ?? repeatOf(w, id);
}
