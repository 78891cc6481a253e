import { loadQuery, type PreloadedQuery } from 'react-relay';
import type { ConcreteRequest, IEnvironment, OperationType, Variables } from 'relay-runtime';
import { refetchQuietly } from '../relay/live';
import { connectionState } from '../relay/socket';

export interface ScreenQuery {
  queryRef: PreloadedQuery<OperationType>;
  refetch: () => Promise<void>;
}

/** Owns the queries that loaders start, including those of navigations that were abandoned and never drawn. */
export class QueryOwner {
  private held: ScreenQuery[] = [];
  private latest?: { key: string; query: ScreenQuery };

  constructor(private readonly environment: IEnvironment) {}

  /** A change of address that leaves the variables alone, such as opening a dialog, sends nothing. */
  load(request: ConcreteRequest, variables: Variables, catchesUp = false): ScreenQuery {
    const key = JSON.stringify([request.params.name, variables]);
    if (this.latest?.key === key) return this.latest.query;
    const fetchPolicy = catchesUp && connectionState.get() === 'connected' ? 'store-or-network' : 'store-and-network';
    const query: ScreenQuery = {
      queryRef: loadQuery(this.environment, request, variables, { fetchPolicy }),
      refetch: () => refetchQuietly(this.environment, request, variables),
    };
    this.held.push(query);
    this.latest = { key, query };
    return query;
  }

  /** Makes the next load send its query, whatever came before. */
  forgetLatest(): void {
    this.latest = undefined;
  }

  /** Once a screen is drawn, the queries started before its own have no reader left. */
  releaseBefore(drawn: ScreenQuery): void {
    for (const { queryRef } of this.held.splice(0, this.held.indexOf(drawn))) queryRef.dispose();
  }
}
