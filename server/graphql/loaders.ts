import DataLoader from 'dataloader';
import type { Context } from './context';

type Key = string | null | undefined;

export interface Loader<Value> {
  /** Answers at once when the value is known, which keeps long lists fast; otherwise joins a batch. */
  get(context: Context, key: Key): Value | null | Promise<Value | null>;
  /** Fetches ahead, so that `get` answers at once. */
  preload(context: Context, keys: readonly Key[]): Promise<void>;
  /** Supplies a value that was loaded elsewhere. The caller answers for the viewer's right to see it. */
  prime(context: Context, key: string, value: Value | null): void;
}

interface State<Value> {
  known: Map<string, Value | null>;
  batches: DataLoader<string, Value | null>;
}

export const byId = <Row extends { id: string }>(rows: readonly Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [row.id, row]));

/** A batched look-up whose results last for one request or one subscription event. A key that `load` leaves out is null. */
export function defineLoader<Value>(
  load: (context: Context, keys: string[]) => Promise<ReadonlyMap<string, Value>>,
): Loader<Value> {
  const stateOf = (context: Context): State<Value> => {
    const existing = context.cache.get(load) as State<Value> | undefined;
    if (existing) return existing;
    const known = new Map<string, Value | null>();
    const batches = new DataLoader<string, Value | null>(async (keys) => {
      const found = await load(context, [...keys]);
      for (const key of keys) known.set(key, found.get(key) ?? null);
      return keys.map((key) => found.get(key) ?? null);
    });
    context.cache.set(load, { known, batches });
    return { known, batches };
  };
  const get: Loader<Value>['get'] = (context, key) => {
    if (!key) return null;
    const { known, batches } = stateOf(context);
    const value = known.get(key);
    return value === undefined ? batches.load(key) : value;
  };
  return {
    get,
    preload: async (context, keys) => void (await Promise.all([...new Set(keys)].map((key) => get(context, key)))),
    prime: (context, key, value) => void stateOf(context).known.set(key, value),
  };
}
