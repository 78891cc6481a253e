import { parseArgs } from 'node:util';
import { startApp, type RunningApp } from '../app';
import { readConfig } from '../platform/config';

export async function serveUntilStopped(app: RunningApp, announcement: string): Promise<void> {
  const signalled = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  // Only now, as whoever reads this may signal at once.
  console.log(announcement);
  await signalled;
  await app.stop();
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const app = await startApp(readConfig(process.env));
  await serveUntilStopped(app, `Runup is serving at ${app.url}`);
}
