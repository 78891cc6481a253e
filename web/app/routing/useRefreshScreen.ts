import { createContext, use } from 'react';

export const RefreshScreenContext = createContext<() => Promise<void>>(() => Promise.resolve());

/** Returns a function that runs the route's query again, with no skeleton. */
export const useRefreshScreen = (): (() => Promise<void>) => use(RefreshScreenContext);
