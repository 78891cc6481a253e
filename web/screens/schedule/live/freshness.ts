// Briefly highlights whatever has just appeared or changed, however the news came.
import { useEffect, useRef, useSyncExternalStore } from 'react';
import { createStore } from '../../../ui/store';
import type { Board } from '../board';

const HIGHLIGHT_MS = 2500;

const freshIds = createStore<readonly string[]>([]);

function highlight(ids: string[]): void {
  freshIds.set([...freshIds.get(), ...ids]);
  // Every batch lasts equally long, so the oldest is always at the front.
  setTimeout(() => freshIds.set(freshIds.get().slice(ids.length)), HIGHLIGHT_MS);
}

export function useHighlights({ entries, resources, blocked }: Board, rangeKey: string): void {
  const seen = useRef<{ rangeKey: string; stamps: Map<string, unknown> }>(null);
  useEffect(() => {
    const stamps = new Map<string, unknown>([
      ...entries.map(({ id, version }) => [id, version] as const),
      ...resources.map(({ id, name }) => [id, name] as const),
      ...blocked.map(({ ruleId }) => [ruleId, true] as const),
    ]);
    const before = seen.current;
    seen.current = { rangeKey, stamps };
    if (before?.rangeKey !== rangeKey) return;
    const changed = [...stamps.keys()].filter((id) => stamps.get(id) !== before.stamps.get(id));
    if (changed.length > 0) highlight(changed);
  }, [entries, resources, blocked, rangeKey]);
}

/** In the form that a data attribute takes. */
export function useFresh(id: string): true | undefined {
  return useSyncExternalStore(freshIds.subscribe, () => freshIds.get().includes(id) || undefined);
}
