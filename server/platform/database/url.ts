export type Provider = 'sqlite' | 'postgres';

export const providerOf = (url: string): Provider => (url.startsWith('file:') ? 'sqlite' : 'postgres');
export const sqlitePathOf = (url: string): string => url.slice('file:'.length);

/** How long a write waits for its turn before it is refused as busy. */
export const WRITE_PATIENCE_MS = 20_000;
