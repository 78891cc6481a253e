// PostGraphile, installed outside the project and run as its makers advise for production.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../support/ports';
import { progress } from './report';
import { ask } from './timing';

const FILTER_PLUGIN = 'postgraphile-plugin-connection-filter';
const PACKAGES = ['postgraphile@4.14.1', `${FILTER_PLUGIN}@2.3.0`];
const FOLDER = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'runup-bench-peer');

export async function startPeer(databaseUrl) {
  const program = path.join(FOLDER, 'node_modules/postgraphile/cli.js');
  if (!fs.existsSync(program)) {
    progress('Installing PostGraphile');
    execFileSync('npm', ['install', '--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--no-fund', ...PACKAGES]);
  }
  const port = await freePort();
  const options = [
    '--disable-query-log',
    '--disable-graphiql',
    '--disable-default-mutations',
    '--append-plugins',
    FILTER_PLUGIN,
  ];
  const child = spawn(process.execPath, [program, '-c', databaseUrl, '-n', '127.0.0.1', '-p', port, ...options], {
    cwd: FOLDER,
    env: { NODE_ENV: 'production', GRAPHILE_TURBO: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const url = `http://127.0.0.1:${port}`;
  while (!(await ask(url, null, '{ __typename }').catch(() => false))) {
    if (child.exitCode !== null) throw new Error('PostGraphile did not start.');
    await sleep(200);
  }
  return { url, stop: () => child.kill() && once(child, 'close') };
}
