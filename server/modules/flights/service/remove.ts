import { authorize } from '../../../platform/actor';
import type { Flight } from '../../../platform/database/client';
import { refuse } from '../../../platform/refusal';
import { parse } from '../../../platform/validation';
import type { Write } from '../../../platform/write';
import { removeFilesOf } from '../../files/service';
import { reverseEntriesOf } from '../../ledger/entries';
import { assertMonthOpen } from '../../ledger/months';
import { reopenBooking } from '../../schedule/service';
import { flightFiles, hasFiles } from '../files';
import { removalEntry } from '../history';
import { idInput, voidInput } from '../input';
import { messages } from '../messages';
import { loadParties } from '../parties';
import { factsOf } from '../rows';
import { refreshMeters, requireLiveFlight } from './records';

/** Takes back what a log did to the ledger, the meters and its booking. Its row must be gone or void already. */
async function undo(w: Write, flight: Flight, operation: 'DELETE' | 'VOID', reason?: string): Promise<void> {
  await reverseEntriesOf(w, flight.id);
  await refreshMeters(w, flight);
  if (flight.bookingId) await reopenBooking(w, flight.bookingId);
  const parties = await loadParties(w.tx, flight.schoolId, [factsOf(flight)]);
  w.audit({ ...removalEntry(operation, flight, parties), reason });
  w.changed(flight.id);
}

export async function deleteFlight(w: Write, input: unknown): Promise<string> {
  authorize(w.actor, 'flights.edit');
  const flight = await requireLiveFlight(w, parse(idInput, input).id);
  await assertMonthOpen(w, flight.date);
  if (await hasFiles(w, flight.id)) refuse('INVALID', 'id', messages.hasFiles);
  await w.tx.flight.delete({ where: { id: flight.id } });
  await removeFilesOf(w, flightFiles, flight.id);
  await undo(w, flight, 'DELETE');
  return flight.id;
}

export async function voidFlight(w: Write, input: unknown): Promise<Flight> {
  authorize(w.actor, 'money.correct');
  const { id, reason } = parse(voidInput, input);
  if (!reason) refuse('REQUIRED', 'reason', messages.reasonRequired);
  const flight = await requireLiveFlight(w, id);
  await assertMonthOpen(w, flight.date);
  const voided = await w.tx.flight.update({
    where: { id },
    data: {
      version: flight.version + 1,
      voidedAt: w.now,
      voidReason: reason,
      bookingId: null,
      readingMismatch: false,
      needsPricing: false,
      evidencePending: false,
    },
  });
  await undo(w, flight, 'VOID', reason);
  return voided;
}
