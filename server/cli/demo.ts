import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { startApp } from '../app';
import { readConfig } from '../platform/config';
import { inPackage } from '../platform/package-root';
import { generateSample } from '../sample/generate';
import { serveUntilStopped } from './serve';

/** The sample is built around today, so one that is older than this is made again. */
const FRESH_FOR_MS = 7 * 24 * 3_600_000;

function isUsable(stamp: string): boolean {
  if (!fs.existsSync(stamp)) return false;
  const madeAt = fs.statSync(stamp).mtimeMs;
  return Date.now() - madeAt < FRESH_FOR_MS && fs.readFileSync(stamp, 'utf8') === currentMigrations();
}

function currentMigrations(): string {
  const folder = inPackage('prisma/sqlite/migrations');
  return fs
    .readdirSync(folder)
    .map((name) => `${name} ${fs.statSync(path.join(folder, name, 'migration.sql')).size}`)
    .join('\n');
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { reset: { type: 'boolean' } } });
  // Anyone can sign in to the demo, so it takes no other setting: not the real database, mail, storage or address.
  const { DATA_DIR, PORT, LOG_LEVEL } = process.env;
  const config = { ...readConfig({ DATA_DIR: path.join(DATA_DIR || 'data', 'demo'), PORT, LOG_LEVEL }), demo: true };
  const stamp = path.join(config.dataDir, 'complete');
  const regenerate = values.reset || !isUsable(stamp);
  const app = await startApp(config, {
    beforeOpening: () => regenerate && fs.rmSync(config.dataDir, { recursive: true, force: true }),
    async prepare(services) {
      if (!regenerate) return;
      console.error('Generating the sample school…');
      await generateSample(services);
      fs.writeFileSync(stamp, currentMigrations());
    },
  });
  await serveUntilStopped(
    app,
    `The sample school is at ${app.url}/signin\nThe mail that it would send is at ${app.url}/demo/mail`,
  );
}
