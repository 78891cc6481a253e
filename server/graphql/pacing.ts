import type { Context } from './context';

const ROOT_FIELDS_AT_ONCE = 4;

/** Lets a request run only a few root fields at once, so that one with dozens cannot take every database connection. */
export function inTurn({ cache }: Context, resolve: () => unknown): Promise<unknown> {
  const lanes = (cache.get(inTurn) as Promise<unknown>[] | undefined) ?? [];
  cache.set(inTurn, lanes);
  const ahead = lanes.length < ROOT_FIELDS_AT_ONCE ? undefined : lanes.shift();
  const result = Promise.resolve(ahead).then(resolve);
  lanes.push(result.catch(() => undefined));
  return result;
}
