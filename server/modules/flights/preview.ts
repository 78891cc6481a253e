import { authorize } from '../../platform/actor';
import type { Flight } from '../../platform/database/client';
import type { Caller } from '../../platform/services';
import { parse } from '../../platform/validation';
import { hoursOf } from '../../shared/flights/facts';
import type { Tenths } from '../../shared/units';
import { newFacts, previewInput, withChanges } from './input';
import { loadParties } from './parties';
import { visibleFlights } from './policy';
import { priceFlight, type Price } from './pricing';
import { payerOf, ratesAfterEdit, ratesForRecalculation, ratesInForce } from './rates';
import { factsOf, ratesOf } from './rows';

export type Preview = Price & Pick<Flight, 'instructorId' | 'payerId'> & { hours: Tenths };

/**
 * What a log would come to, however incomplete it is; with an id, what that log would come to recalculated.
 * Null when there is no such log, or the readings run backwards. The caller hides what the viewer may not see.
 */
export async function previewFlight({ services: { db }, actor }: Caller, input: unknown): Promise<Preview | null> {
  authorize(actor, 'flights.list');
  const given = parse(previewInput, input);
  const old = given.id
    ? await db.flight.findFirst({ where: { AND: [visibleFlights(actor), { id: given.id }] } })
    : null;
  if (given.id && !old) return null;
  // The date plays no part in a price.
  const facts = old
    ? withChanges(factsOf(old), given)
    : newFacts({ ...given, type: given.type ?? 'TRAINING', date: '' });
  if (hoursOf(facts) < 0) return null;

  const parties = await loadParties(db, actor.schoolId, [facts]);
  const today = ratesInForce(facts, parties, actor.settings);
  const rates = old ? ratesForRecalculation(ratesAfterEdit(ratesOf(old), factsOf(old), facts), today) : today;
  const { payerId } = payerOf(facts, parties);
  return { ...priceFlight(facts, rates), hours: hoursOf(facts), instructorId: facts.instructorId, payerId };
}
