import { forbid } from '../../../platform/actor';
import type { Person } from '../../../platform/database/client';
import type { Write } from '../../../platform/write';

/** Each person decides this for themselves, whatever their role. */
export function setBookingMail(w: Write, bookingMail: boolean): Promise<Person> {
  const { personId, readOnly } = w.actor;
  if (!personId || readOnly) forbid();
  w.changed(personId);
  return w.tx.person.update({ where: { id: personId }, data: { bookingMail } });
}
