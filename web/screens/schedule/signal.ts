import { useSyncExternalStore } from 'react';

/** A value outside React's state, so that a change redraws only the components whose own selection changed. */
export interface Signal<Value> {
  get: () => Value;
  set: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createSignal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useSignal<Value, Selected>(signal: Signal<Value>, select: (value: Value) => Selected): Selected {
  return useSyncExternalStore(signal.subscribe, () => select(signal.get()));
}
