import { useEffect, useState } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import type { GraphQLTaggedNode, OperationType } from 'relay-runtime';
import { describeError } from '../../ui/notify';

export interface BackgroundResult<Data> {
  /** The latest answer, which is for earlier variables while `pending`. */
  data?: Data;
  failure?: string;
  pending: boolean;
}

interface BackgroundOptions {
  /** How long the variables must stay the same before they are sent. */
  delayMs?: number;
  /** A new value asks again. */
  fetchKey?: unknown;
}

/** A query that follows what is being typed. It never suspends, so the form stays in use. Null variables ask nothing. */
export function useBackgroundQuery<Query extends OperationType>(
  query: GraphQLTaggedNode,
  variables: Query['variables'] | null,
  { delayMs = 0, fetchKey }: BackgroundOptions = {},
): BackgroundResult<Query['response']> {
  const environment = useRelayEnvironment();
  const asked = variables && JSON.stringify(variables);
  const [answer, setAnswer] = useState<{ asked?: string; data?: Query['response']; failure?: string }>({});

  useEffect(() => {
    if (!asked) return;
    let request: { unsubscribe: () => void } | undefined;
    const timer = setTimeout(() => {
      request = fetchQuery<Query>(environment, query, JSON.parse(asked) as Query['variables']).subscribe({
        next: (data) => setAnswer({ asked, data }),
        error: (error: unknown) => setAnswer({ asked, failure: describeError(error) }),
      });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      request?.unsubscribe();
    };
  }, [environment, query, asked, delayMs, fetchKey]);

  return asked ? { data: answer.data, failure: answer.failure, pending: answer.asked !== asked } : { pending: false };
}
