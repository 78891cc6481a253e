import type { Client } from 'pg';
import type { Log } from '../log';

export const CHANGE_CHANNEL = 'runup_change';
const RECONNECT_MS = 2000;

/** Calls `wake` when any server commits a write. Losing the connection only slows followers to their polling pace. */
export async function listenForChanges(url: string, log: Log, wake: () => void): Promise<() => Promise<void>> {
  const { default: pg } = await import('pg');
  let client: Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  const connect = async (): Promise<void> => {
    client = new pg.Client({
      connectionString: url,
      application_name: 'runup-listener',
      keepAlive: true,
      connectionTimeoutMillis: 10_000,
    });
    const warn = (err: unknown): void => log.warn({ err }, 'The connection that listens for changes was lost');
    client
      .on('notification', wake)
      .on('error', warn)
      .once('end', () => {
        if (!stopped) retry = setTimeout(() => void connect(), RECONNECT_MS);
      });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANGE_CHANNEL}`);
    } catch (error) {
      warn(error);
      await client.end();
    }
  };

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client?.end();
  };
}
