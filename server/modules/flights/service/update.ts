import { isDeepStrictEqual } from 'node:util';
import { authorize } from '../../../platform/actor';
import type { Flight } from '../../../platform/database/client';
import { refuse, refuseAll } from '../../../platform/refusal';
import { parse } from '../../../platform/validation';
import type { Write } from '../../../platform/write';
import { problemsOf } from '../../../shared/flights/checks';
import type { FlightFacts } from '../../../shared/flights/facts';
import { linesOf } from '../../../shared/flights/lines';
import { isMissed } from '../../../shared/flights/shape';
import { postEntries, reverseEntriesOf } from '../../ledger/entries';
import { assertMonthOpen } from '../../ledger/months';
import { reflagFlight } from '../../readiness/service';
import { awaitsEvidence } from '../files';
import { editEntry } from '../history';
import { updateInput, withChanges } from '../input';
import { messages } from '../messages';
import { loadParties } from '../parties';
import { postingsOf } from '../postings';
import { priceFlight, withAmounts } from '../pricing';
import {
  payerOf,
  ratesAfterEdit,
  ratesForRecalculation,
  ratesInForce,
  withAddedAirports,
  type Parties,
  type Payer,
} from '../rates';
import { columnsOf, factsOf, ratesOf } from '../rows';
import { amountProblems, partyProblems } from '../rules';
import { refreshMeters, requireLiveFlight, settleBookingOf } from './records';

/** A renter who has since become an instructor still rented as a student. */
function payerAfterEdit(old: Flight, facts: FlightFacts, parties: Parties): Payer {
  const payer = payerOf(facts, parties);
  const unchanged = payer.payerId !== null && payer.payerId === old.payerId && facts.type === old.type;
  return unchanged ? { payerId: old.payerId, payerType: old.payerType } : payer;
}

async function carryThrough(w: Write, old: Flight, flight: Flight): Promise<void> {
  if (!isDeepStrictEqual(postingsOf(old), postingsOf(flight))) {
    await reverseEntriesOf(w, flight.id);
    await postEntries(w, postingsOf(flight));
  }
  await refreshMeters(w, old, flight);
  await reflagFlight(w, old, flight);
  if (isMissed(old.attendance) !== isMissed(flight.attendance)) await settleBookingOf(w, flight);
}

/** Amounts change only when asked: recalculated, set by hand, or the one and then the other. */
export async function updateFlight(w: Write, input: unknown): Promise<Flight> {
  authorize(w.actor, 'flights.edit');
  const { schoolId, settings, timeZone } = w.actor;
  const given = parse(updateInput, input);
  const old = await requireLiveFlight(w, given.id);
  if (old.version !== given.expectedVersion) refuse('STALE', 'expectedVersion', messages.stale);
  const before = factsOf(old);
  const facts = withChanges(before, given);
  for (const date of new Set([old.date, facts.date])) await assertMonthOpen(w, date);

  const parties = await loadParties(w.tx, schoolId, [before, facts]);
  refuseAll([
    ...problemsOf(facts, { today: w.today, imported: old.source === 'IMPORT', billed: old.billed }),
    ...partyProblems(facts, parties, before),
  ]);
  const setsAmounts = given.recalculate || given.payment || Object.values(given.amounts ?? {}).some(Boolean);
  if (setsAmounts && !old.billed) refuse('INVALID', 'amounts', messages.unbilled);

  const today = ratesInForce(facts, parties, settings);
  const own = withAddedAirports(ratesAfterEdit(ratesOf(old), before, facts), before, today);
  const rates = given.recalculate ? ratesForRecalculation(own, today) : own;
  const lines = given.recalculate ? priceFlight(facts, rates).lines : linesOf(old);
  const price = { ...withAmounts(lines, given.amounts ?? {}), payment: given.payment ?? old.payment };
  const payer = payerAfterEdit(old, facts, parties);
  refuseAll(amountProblems(facts, payer, price));

  const flight = await w.tx.flight.update({
    where: { id: old.id },
    data: {
      ...columnsOf(facts, timeZone),
      ...payer,
      ...price,
      rates,
      version: old.version + 1,
      evidencePending: await awaitsEvidence(w, { ...old, attendance: facts.attendance }),
      ...(facts.postTach === null && { readingMismatch: false }),
    },
  });
  await carryThrough(w, old, flight);
  w.audit({ ...editEntry(old, flight, parties), reason: given.reason || null });
  w.changed(flight.id, flight.bookingId);
  return flight;
}
