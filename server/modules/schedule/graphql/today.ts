import type { Context } from '../../../graphql/context';
import type { LocalDate } from '../../../shared/calendar';
import { todayIn } from '../../../shared/zoned';

/** Worked out once a request: a time-zone conversion for each booking would be most of a long list's cost. */
export function todayOf({ cache, actor, services }: Context): LocalDate {
  if (!cache.has(todayOf)) cache.set(todayOf, todayIn(actor.timeZone, services.clock.now()));
  return cache.get(todayOf) as LocalDate;
}
