import { afterAll, beforeAll, expect, test } from 'vitest';
import { inPackage } from '../../server/platform/package-root';
import { expectSound, openAs, pathOf, PHONE } from '../support/browser';
import { startSchool } from '../support/school';

let school;
beforeAll(async () => (school = await startSchool()));
afterAll(() => school.stop());

const videoIsPlaying = (page) =>
  page.locator('video').evaluate((video) => !video.paused && video.currentTime > 0 && video.muted && video.loop);

test('the landing video plays and can be paused, and stays still for reduced motion', async () => {
  const page = await openAs(school, null, { path: '/', reducedMotion: 'no-preference' });
  await expect.poll(() => videoIsPlaying(page)).toBe(true);
  await page.getByRole('button', { name: 'Pause the background video' }).click();
  expect(await videoIsPlaying(page)).toBe(false);
  await page.getByRole('link', { name: 'Enter' }).click();
  await page.waitForURL('/discovery');
  expect(page.requested.filter((url) => url.endsWith('.js')).map((url) => new URL(url).pathname)).toEqual([
    '/site/site.js',
    '/site/site.js',
  ]);

  const still = await openAs(school, null, { path: '/no/such/page' });
  await still.getByRole('link', { name: 'Enter' }).waitFor();
  expect([pathOf(still), await videoIsPlaying(still)]).toEqual(['/', false]);
});

test.each([
  ['America/Phoenix', 'Los Angeles'],
  ['America/Toronto', 'New York'],
  ['Asia/Shanghai', 'New York'],
])('a visitor in %s starts at %s, and their own choice then holds', async (timeZone, location) => {
  const page = await openAs(school, null, { path: '/discovery', timeZone });
  const chosen = page.locator('.locations [aria-current]');
  await chosen.filter({ hasText: location }).waitFor();
  await page.locator('.locations a:not([aria-current])').click();
  await chosen.filter({ hasNotText: location }).waitFor();
  await page.goto('/contact');
  expect(await chosen.textContent()).not.toBe(location);
});

test('on a phone the menu opens, and the language chosen carries into the app', async () => {
  const page = await openAs(school, null, { path: '/faq', width: PHONE });
  await page.getByRole('link', { name: '中文' }).click();
  await page.getByRole('button', { name: '菜单' }).click();
  await expectSound(page);
  await page.getByRole('link', { name: '我的账户' }).click();
  await page.getByRole('heading', { name: '登录' }).waitFor();
});

test('a visitor’s request reaches the office live, and becomes a booking', async () => {
  await school.admin.mutate('aircraftCreate', { tailNumber: 'N101', tachTime: 1 });
  const office = await openAs(school, school.manager, { path: '/enquiries' });
  const visitor = await openAs(school, null, { path: '/discovery', width: PHONE });
  await visitor.getByLabel('Your name').fill('Vera Visitor');
  await visitor.getByLabel('Preferred day').fill('2026-12-12');
  await visitor.getByRole('button', { name: 'Send request' }).click();
  await visitor.getByText('Give an email address or a phone number').waitFor();
  await visitor.getByLabel('Phone').fill('631 555 0100');
  await visitor.getByRole('button', { name: 'Send request' }).click();
  await visitor.getByText('We have your request').waitFor();

  await office.getByRole('button', { name: 'Book' }).click();
  const dialog = office.getByRole('dialog');
  await dialog.getByLabel('Aircraft').selectOption({ label: 'N101' });
  await dialog.getByLabel('Instructor').selectOption({ label: 'Ian Instructor' });
  await expectSound(office);
  await dialog.getByRole('button', { name: 'Book' }).click();
  await office.getByRole('link', { name: 'Booked for Dec 12, 2026' }).waitFor();
});

test('an admin edits the name, the FAQ and the QR code', async () => {
  const page = await openAs(school, school.admin, { path: '/website' });
  await page
    .getByRole('group', { name: 'Messaging QR code' })
    .locator('input[type=file]')
    .setInputFiles(inPackage('web/public/icons/192.png'));
  await page.getByRole('img', { name: '192.png' }).waitFor();
  for (const name of ['Harbor Air', 'Harbor Aviation']) {
    await page.getByLabel('School name', { exact: true }).fill(name);
    await page.getByRole('group', { name: 'Question 1', exact: true }).getByRole('button', { name: 'Remove' }).click();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect.poll(async () => (await school.admin.query('{ site { name } }')).site.name).toBe(name);
    await page.locator('button[type=submit]:not([data-loading])').waitFor();
  }
  await page.goto('/contact');
  await page.getByRole('img', { name: 'QR code for our messaging app' }).waitFor();
  await page.goto('/faq');
  expect([await page.title(), await page.locator('summary').count()]).toEqual([
    'Frequently Asked Questions · Harbor Aviation',
    4,
  ]);
});

test('the app is installable, and says so when it is opened with no server in reach', async () => {
  const page = await openAs(school, null, { path: '/signin', serviceWorkers: 'allow' });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  for (const { src } of icons) expect((await school.visitor.fetch(src)).headers.get('content-type')).toBe('image/png');
  await school.restart(async () => {
    await page.goto('/account');
    await page.getByRole('heading', { name: 'You are offline' }).waitFor();
  });
  await page.getByRole('link', { name: 'Try again' }).click();
  await page.waitForURL('/signin');
});
