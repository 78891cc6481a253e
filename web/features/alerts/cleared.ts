import { useViewer } from '../../app/viewer';
import { createStore, useStore } from '../../ui/store';

const STORAGE_KEY = 'clearedAlerts';

// Session storage lasts for the visit: through a reload, but not into a new tab or another day's window.
const cleared = createStore(new Set(sessionStorage.getItem(STORAGE_KEY)?.split('\n')));
cleared.subscribe(() => sessionStorage.setItem(STORAGE_KEY, [...cleared.get()].join('\n')));

interface Keyed {
  readonly key: string;
}

interface Clearing<Alert> {
  shown: Alert[];
  clear: (alerts: readonly Keyed[]) => void;
  restore: () => void;
}

/** Hides the alerts that this viewer has cleared. One that turns critical has a new key, and so comes back. */
export function useClearing<Alert extends Keyed>(alerts: readonly Alert[]): Clearing<Alert> {
  const { id } = useViewer();
  const keys = useStore(cleared);
  const keyOf = ({ key }: Keyed): string => `${id} ${key}`;
  return {
    shown: alerts.filter((alert) => !keys.has(keyOf(alert))),
    clear: (some) => cleared.set(new Set([...keys, ...some.map(keyOf)])),
    restore: () => cleared.set(new Set([...keys].filter((key) => !key.startsWith(id)))),
  };
}
