import type { Person } from '../platform/database/client';
import type { Write } from '../platform/write';
import type { LocalDate, LocalTime } from '../shared/calendar';
import { boundaryOf } from '../shared/zoned';

export const HISTORY_DAYS = 183;
export const DAYS_AHEAD = 21;

/** The same write as if made at an earlier moment, and by someone if given. Their role's permissions then apply. */
export function asOf(w: Write, date: LocalDate, time: LocalTime, by?: Person): Write {
  const actor = by ? { ...w.actor, personId: by.id, name: by.name, role: by.role, instructs: by.instructs } : w.actor;
  const now = boundaryOf(date, time, w.actor.timeZone);
  return now < w.now ? { ...w, actor, now, today: date } : { ...w, actor };
}
