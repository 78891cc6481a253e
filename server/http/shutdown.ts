import type { Server } from 'node:http';
import { setImmediate as afterPolling, setTimeout as sleep } from 'node:timers/promises';

const LULL_MS = 20;
const LONGEST_WAIT_FOR_LULL_MS = 2000;
const SHUTDOWN_GRACE_MS = 10_000;

/** Closing resets the requests that have reached the machine and are not yet read, so those are taken in first. */
export async function awaitLull(server: Server): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_FOR_LULL_MS;
  let arrivals = 0;
  const count = (): void => void arrivals++;
  server.on('connection', count).on('request', count);
  do {
    arrivals = 0;
    await sleep(LULL_MS);
    await afterPolling();
  } while (arrivals > 0 && performance.now() < deadline);
}

/** Lets the requests under way finish, for a while. */
export async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const impatience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(impatience);
}
