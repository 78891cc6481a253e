import { useEffect, useEffectEvent } from 'react';
import { graphql, requestSubscription, useRelayEnvironment } from 'react-relay';
import {
  createOperationDescriptor,
  getRequest,
  type GraphQLTaggedNode,
  type IEnvironment,
  type Variables,
} from 'relay-runtime';
import { useStore } from '../../ui/store';
import type { liveRecordsChangedSubscription } from './__generated__/liveRecordsChangedSubscription.graphql';
import { connectionState, connectionCount, type ConnectionState } from './socket';

/** A burst of changes, such as an import, costs one refetch in this time. */
const GATHER_MS = 250;
/** A query is answered before its subscription starts, and a change may fall in between. */
const LOOK_BACK_MS = 5000;

const subscription = graphql`
  subscription liveRecordsChangedSubscription($types: [String!]!, $lookBackMs: Int!) {
    recordsChanged(types: $types, lookBackMs: $lookBackMs) {
      types
    }
  }
`;

/**
 * Reads a query into the store again, with no skeleton. Unlike `fetchQuery` it never joins a request already in flight,
 * whose answer may be older than the change. On failure the old data stays, and the connection banner says why.
 */
export function refetchQuietly(
  environment: IEnvironment,
  query: GraphQLTaggedNode,
  variables: Variables,
): Promise<void> {
  const operation = createOperationDescriptor(getRequest(query), variables);
  return new Promise((resolve) =>
    environment.execute({ operation }).subscribe({ complete: resolve, error: () => resolve() }),
  );
}

export const useConnectionState = (): ConnectionState => useStore(connectionState);

/** Runs whenever the socket connects, which is the time to catch up on what it missed. */
export function useOnReconnect(callback: () => void): void {
  const onReconnect = useEffectEvent(callback);
  useEffect(() => connectionCount.subscribe(() => onReconnect()), []);
}

/** Calls `refetch` when a record of one of these types changes in the school, and after a break in the connection. */
export function useLiveRefresh(types: readonly string[], refetch: () => unknown): void {
  const environment = useRelayEnvironment();
  const onChange = useEffectEvent(refetch);
  const typeList = types.join();

  useEffect(() => {
    if (!typeList) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const gather = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, GATHER_MS);
    };
    const stopWatchingConnection = connectionCount.subscribe(gather);
    const changes = requestSubscription<liveRecordsChangedSubscription>(environment, {
      subscription,
      variables: { types: typeList.split(','), lookBackMs: LOOK_BACK_MS },
      onNext: gather,
      // Someone who may not follow changes still has the screen as it was loaded.
      onError: stopWatchingConnection,
    });
    return () => {
      clearTimeout(timer);
      stopWatchingConnection();
      changes.dispose();
    };
  }, [environment, typeList]);
}
