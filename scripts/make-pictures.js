// Remakes the README's pictures from a fresh sample school. The clock is fixed, so every run shows the same day.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startApp } from '../server/app.ts';
import { readConfig } from '../server/platform/config.ts';
import { generateSample } from '../server/sample/generate.ts';
import { launchChromium } from './chromium.js';
import { inRoot } from './tasks.js';

const TODAY = '2026-10-16';
const at = (time) => new Date(`${TODAY}T${time}:00-04:00`);
let now = at('07:40');

async function signIn(browser, url, role, screen) {
  const context = await browser.newContext({
    baseURL: url,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...screen,
  });
  await context.clock.setSystemTime(now);
  const page = await context.newPage();
  await page.goto('/signin');
  await page.getByRole('button', { name: role, exact: true }).click();
  await page.waitForURL('/account');
  return page;
}

async function save(page, name) {
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]') && document.fonts.status === 'loaded');
  await page.screenshot({ path: inRoot('docs/pictures', name), animations: 'disabled' });
  console.log(`docs/pictures/${name}`);
}

async function drawSchedule(browser, { url }) {
  const page = await signIn(browser, url, 'Manager', { viewport: { width: 1440, height: 880 } });
  await page.goto('/schedule');
  await page.getByText('Live', { exact: true }).waitFor();
  await page.locator('[data-status]').first().waitFor();
  await save(page, 'schedule.png');
}

async function drawPhoneLog(browser, { url, services: { db } }) {
  const { id: instructorId } = await db.person.findFirstOrThrow({
    where: { schoolId: 'nyc', email: 'instructor@example.com' },
  });
  const lesson = await db.booking.findFirstOrThrow({
    where: { instructorId, type: 'TRAINING', status: 'SCHEDULED', date: TODAY },
    orderBy: { startTime: 'asc' },
  });
  now = at(lesson.endTime);
  const page = await signIn(browser, url, 'Instructor', {
    viewport: { width: 390, height: 880 },
    deviceScaleFactor: 2,
  });
  await page.goto(`/flight/add?booking=${lesson.id}`);
  const field = (name) => page.getByRole('textbox', { name });
  for (const [meter, flown] of Object.entries({ Hobbs: 1.4, Tach: 1.2 })) {
    const before = Number(await field(`Pre ${meter}`).inputValue());
    await field(`Post ${meter}`).fill((before + flown).toFixed(2));
  }
  await field('Landings').fill('4');
  await field('Landings').blur();
  await page.getByRole('button', { name: /^Submit.*1\.4/ }).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await save(page, 'phone-log.png');
}

const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'runup-pictures-'));
const browser = await launchChromium();
let app;
try {
  console.error('Generating the sample school…');
  const config = { ...readConfig({ DATA_DIR: dataDir, PORT: '0', LOG_LEVEL: 'error' }), demo: true };
  app = await startApp(config, { clock: { now: () => now }, prepare: generateSample });
  await drawSchedule(browser, app);
  await drawPhoneLog(browser, app);
} finally {
  await browser.close();
  await app?.stop();
  fs.rmSync(dataDir, { recursive: true });
}
