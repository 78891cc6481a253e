// Rebuilds and restarts on every change to the source, and reloads open pages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { defaultCommand, inRoot, install, root } from './tasks.js';

const SETTLE_MS = 150;

const node = (script, ...args) =>
  spawn(process.execPath, [inRoot(script), ...args], {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, VITE_LIVE_RELOAD: '1' },
  });
const succeeds = async (child) => (await once(child, 'exit'))[0] === 0;

let server;
async function stopServer() {
  if (server?.exitCode !== null || server.signalCode) return;
  server.kill();
  await once(server, 'exit');
}

async function rebuild({ serverChanged }) {
  if (serverChanged && !(await succeeds(node('scripts/generate.js')))) return;
  if (!(await succeeds(node('scripts/build.js')))) return;
  if (serverChanged) {
    await stopServer();
    server = node('scripts/runup.js', defaultCommand());
  }
  fs.writeFileSync(inRoot('dist/web/built.txt'), String(Date.now()));
}

install();
let queue = rebuild({ serverChanged: true });
let pending = null;
for (const folder of ['server', 'web', 'prisma/models']) {
  fs.watch(inRoot(folder), { recursive: true }, (_, file) => {
    if (file?.includes('generated')) return;
    clearTimeout(pending?.timer);
    const serverChanged = pending?.serverChanged || folder !== 'web';
    const timer = setTimeout(() => {
      pending = null;
      queue = queue.then(() => rebuild({ serverChanged }));
    }, SETTLE_MS);
    pending = { timer, serverChanged };
  });
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopServer().then(() => process.exit()));
