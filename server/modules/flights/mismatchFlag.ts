import type { Write } from '../../platform/write';

/** The fleet module works the flag out, since it knows of replaced meters. */
export async function setReadingMismatch(w: Write, flightId: string, readingMismatch: boolean): Promise<void> {
  await w.tx.flight.update({ where: { id: flightId }, data: { readingMismatch }, select: { id: true } });
  w.changed(flightId);
}
