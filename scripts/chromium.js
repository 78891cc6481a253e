// Finds an installed Chromium for the tests, the benchmarks and the scripts that draw pictures.
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright';

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  // The headless shell is the same engine with no browser window to draw, and needs a third of the processor time.
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  const found = [
    process.env.CHROMIUM_PATH,
    ...onPath,
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((file) => file && fs.existsSync(file));
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return found;
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
