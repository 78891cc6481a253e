import type { Context } from './context';

const SEARCHES_AT_ONCE = 4;

interface Pace {
  begun: number;
  finished: Promise<unknown>;
}

/** A request's first few searches run together and the rest one by one, so that dozens cannot hold up other requests. */
export function inTurn<Result>({ cache }: Context, search: () => Result | Promise<Result>): Promise<Result> {
  const { begun, finished } = (cache.get(inTurn) as Pace | undefined) ?? { begun: 0, finished: Promise.resolve() };
  const result = (begun < SEARCHES_AT_ONCE ? Promise.resolve() : finished).then(search);
  cache.set(inTurn, { begun: begun + 1, finished: Promise.allSettled([finished, result]) } satisfies Pace);
  return result;
}
