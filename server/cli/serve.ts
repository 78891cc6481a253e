import { parseArgs } from 'node:util';
import { startApp, type RunningApp } from '../app';
import { readConfig } from '../platform/config';

export async function serveUntilStopped(app: RunningApp): Promise<void> {
  await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await app.stop();
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const app = await startApp(readConfig(process.env));
  console.log(`Runup is serving at ${app.url}`);
  await serveUntilStopped(app);
}
