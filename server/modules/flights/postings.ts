import type { Flight } from '../../platform/database/client';
import type { Posting } from '../ledger/entries';

type Priced = Pick<Flight, 'id' | 'date' | 'billed' | 'payerId' | 'charge' | 'landingFee' | 'fee' | 'payment'>;

/** Pure: what a log puts in the ledger. A guest has no id, which is the account that guests share. */
export function postingsOf(flight: Priced): Posting[] {
  if (!flight.billed) return [];
  const entry = { personId: flight.payerId, date: flight.date, sourceId: flight.id };
  const postings: Posting[] = [
    { ...entry, kind: 'BILLED', amount: flight.charge + flight.landingFee + flight.fee },
    { ...entry, kind: 'PAYMENT', amount: -flight.payment },
  ];
  return postings.filter(({ amount }) => amount !== 0);
}
