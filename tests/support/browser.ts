import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { chromium } from 'playwright';
import { afterAll, afterEach, expect } from 'vitest';

export const PHONE = 390;
export const DESKTOP = 1440;

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)));
  const found = [
    process.env.CHROMIUM_PATH,
    ...onPath,
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((file) => file && fs.existsSync(file));
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return found;
}

let launching;
const contexts = [];

// One browser serves a test file, and each test's windows close with the test.
afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
afterAll(async () => (await launching)?.close());

/** Stands in for the refresh cookie: the app is handed the member's real API token until it signs out. */
async function signIn(context, { token }) {
  let accessToken = token;
  await context.route('**/graphql', (route) => {
    const body = route.request().postData() ?? '';
    if (/\bsignOut\b/.test(body)) accessToken = null;
    if (!/\bsessionRefresh\b/.test(body) || !accessToken) return route.fallback();
    return route.fulfill({ json: { data: { sessionRefresh: { accessToken, userErrors: [] } } } });
  });
}

/**
 * Opens a page in a window of its own, signed in as `member`, or signed out if that is null. The browser keeps the
 * school's clock. `page.errors` collects console errors and uncaught exceptions, `page.requested` every URL.
 */
export async function openAs(school, member, options = {}) {
  const { path = '/account', width = DESKTOP, locale = 'en', timeZone = 'UTC', colorScheme = 'light' } = options;
  launching ??= chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  const browser = await launching;
  const context = await browser.newContext({
    baseURL: school.url,
    viewport: { width, height: width <= PHONE ? 844 : 900 },
    timezoneId: timeZone,
    colorScheme,
    reducedMotion: options.reducedMotion ?? 'reduce',
    // Playwright cannot route the requests of a page that a service worker controls.
    serviceWorkers: options.serviceWorkers ?? 'block',
  });
  contexts.push(context);
  await context.clock.setSystemTime(school.clock.now());
  await context.addCookies([{ name: 'locale', value: locale, url: school.url }]);
  if (member) await signIn(context, member);

  const page = Object.assign(await context.newPage(), { errors: [], requested: [] });
  page.on('request', (request) => page.requested.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  page.on('pageerror', (error) => page.errors.push(error.message));
  await page.goto(path);
  await settled(page);
  return page;
}

/** Waits until a page is drawn, with no skeleton left and nothing still fading in. */
export async function settled(page) {
  await page.waitForFunction(
    () =>
      document.querySelector('main, h1') &&
      !document.querySelector('[aria-busy=true]') &&
      document.getAnimations().every((animation) => !(animation instanceof CSSTransition)),
  );
}

export const pathOf = (page) => page.url().slice(new URL(page.url()).origin.length);

export async function accessibilityFaults(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - innerWidth));

/** What every screen owes: it passes axe, fits the window's width and has logged no error. */
export async function expectSound(page) {
  await settled(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(page.errors).toEqual([]);
}
