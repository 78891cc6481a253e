import { useEffect } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import { createOperationDescriptor, getRequest, type GraphQLTaggedNode, type IEnvironment } from 'relay-runtime';
import { rangeFetched, stepped, type Place } from '../place';

/** Someone who pages on sooner than this is not reading. */
const PAUSE_MS = 250;

/** Puts a place's bookings in the store, which keeps the last few ranges that nobody reads. */
function fetchAhead(environment: IEnvironment, query: GraphQLTaggedNode, place: Place): void {
  const range = rangeFetched(place);
  const { dispose } = environment.retain(createOperationDescriptor(getRequest(query), range));
  fetchQuery(environment, query, range, { fetchPolicy: 'store-or-network' }).subscribe({
    complete: dispose,
    error: dispose,
  });
}

/** Has what Previous and Next lead to ready before they are pressed. */
export function useFetchAhead(query: GraphQLTaggedNode, { view, date }: Place): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    const here = { view, date };
    const elsewhere = [stepped(here, 1), stepped(here, -1)].filter(
      (place) => rangeFetched(place).from !== rangeFetched(here).from,
    );
    const timer = setTimeout(() => elsewhere.forEach((place) => fetchAhead(environment, query, place)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [environment, query, view, date]);
}
