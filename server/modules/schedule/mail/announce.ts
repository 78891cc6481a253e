import type { Booking } from '../../../platform/database/client';
import { queueMessage } from '../../../platform/outbox';
import type { Write } from '../../../platform/write';
import { PARTY_FIELDS, peopleOn } from '../../../shared/schedule/bookings';
import { samePeriod } from '../../../shared/schedule/spans';
import { compose, loadStationery, wantsMail, type Letter } from './compose';

async function send(w: Write, letters: Map<string, Letter>, about: Booking[]): Promise<void> {
  if (letters.size === 0) return;
  const stationery = await loadStationery(w.tx, w.services.config.publicUrl, w.actor.schoolId, about);
  for (const [personId, letter] of letters) {
    const reader = stationery.people.get(personId);
    if (!wantsMail(reader)) continue;
    await queueMessage(w.tx, w.now, {
      channel: 'MAIL',
      recipient: reader.email,
      ...compose(stationery, reader, letter),
    });
  }
}

/** Each person gets one message however many of the bookings are theirs. Nobody is told about the past. */
export async function announce(w: Write, occasion: 'made' | 'cancelled', bookings: Booking[]): Promise<void> {
  const letters = new Map<string, Letter>();
  for (const booking of bookings.filter(({ endsAt }) => endsAt > w.now)) {
    for (const personId of peopleOn(booking)) {
      const letter = letters.get(personId);
      if (letter) letter.bookings.push(booking);
      else letters.set(personId, { occasion, bookings: [booking] });
    }
  }
  await send(w, letters, bookings);
}

/** To someone taken off the booking it is cancelled, and to someone put on it, new. */
export async function announceChange(w: Write, before: Booking, after: Booking): Promise<void> {
  const sameParties = before.type === after.type && PARTY_FIELDS.every((field) => before[field] === after[field]);
  if ((sameParties && samePeriod(before, after)) || (before.endsAt <= w.now && after.endsAt <= w.now)) return;
  const letters = new Map<string, Letter>();
  for (const personId of peopleOn(before)) letters.set(personId, { occasion: 'cancelled', bookings: [before] });
  for (const personId of peopleOn(after)) {
    const stays = letters.has(personId);
    letters.set(
      personId,
      stays ? { occasion: 'moved', bookings: [after], before } : { occasion: 'made', bookings: [after] },
    );
  }
  await send(w, letters, [before, after]);
}
