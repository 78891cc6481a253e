// npm run bench [-- PART …]. docs/performance.md explains each part.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startPostgres } from '../support/postgres';
import { measureBrowser } from './browser';
import { measureContention } from './contention';
import { measureImport } from './import';
import { buildInstallations } from './installations';
import { measureLists } from './lists';
import { measureMemory, measureSoak } from './memory';
import { printSummary, progress } from './report';
import { measureScreens } from './screens';
import { measureSubscribers } from './subscribers';
import { recordTraffic } from './traffic';

const onEach = (measure) => async (schools) => {
  for (const school of Object.values(schools)) await measure(school, school.traffic);
};

const PARTS = {
  lists: measureLists,
  screens: onEach(measureScreens),
  browser: ({ postgres }) => measureBrowser(postgres),
  contention: onEach(measureContention),
  subscribers: onEach(measureSubscribers),
  import: onEach(measureImport),
  memory: onEach(measureMemory),
  soak: ({ postgres }) => measureSoak(postgres, postgres.traffic),
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in PARTS))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'runup-bench-'));
const postgres = await startPostgres();
try {
  const schools = {};
  for (const provider of ['postgres', 'sqlite']) {
    const school = await buildInstallations(provider, folder, postgres.url);
    schools[provider] = { ...school, traffic: await recordTraffic(school) };
  }
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    progress(`Measuring ${name}`);
    await measure(schools);
  }
  console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}\n`);
  printSummary();
} finally {
  await postgres.remove();
  fs.rmSync(folder, { recursive: true, force: true });
}
