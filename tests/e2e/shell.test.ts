import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DESKTOP, expectSound, openAs, pathOf, PHONE, settled } from '../support/browser';
import { startSchool } from '../support/school';

let school;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());

const navigationOf = (page) => page.getByRole('navigation', { name: 'Main navigation' });

async function chooseFromUserMenu(page, name) {
  await page.getByRole('button', { name: /^User menu/ }).click();
  await page.getByRole('menuitem', { name }).click();
}

describe('guards', () => {
  test('an address typed in is guarded like a link', async () => {
    expect(pathOf(await openAs(school, null, { path: '/schedule' }))).toBe('/signin');
    expect(pathOf(await openAs(school, school.student, { path: '/flight' }))).toBe('/account');
  });

  test('signing out leaves nothing to go back to', async () => {
    const page = await openAs(school, await school.clientFor(school.manager.id));
    await navigationOf(page).getByRole('link', { name: 'Schedule' }).click();
    await page.waitForURL(/\/schedule/);
    await chooseFromUserMenu(page, 'Sign Out');
    await page.waitForURL('/signin');
    await page.goBack();
    await page.waitForURL('/signin');
    await settled(page);
    expect(await page.getByText('Mona Manager').count()).toBe(0);
  });
});

describe('navigation', () => {
  test.each([
    ['instructor', ['Home', 'Flight', 'Schedule']],
    ['student', ['Home', 'Schedule']],
  ])('a phone shows the %s their entries at the bottom', async (role, entries) => {
    const page = await openAs(school, school[role], { width: PHONE });
    const links = navigationOf(page).getByRole('link');
    expect(await links.allInnerTexts()).toEqual(entries);
    const { y, height } = await links.first().boundingBox();
    expect(height).toBeGreaterThanOrEqual(44);
    expect(y + height).toBe(page.viewportSize().height);
    await expectSound(page);
  });

  test('the side rail shows the current entry, folding Setup away until it is needed', async () => {
    const page = await openAs(school, school.admin, { path: '/settings' });
    const entry = (name) => navigationOf(page).getByRole('link', { name });
    const [rail, current] = [await navigationOf(page).boundingBox(), await entry('Settings').boundingBox()];
    expect(current.y + current.height).toBeLessThanOrEqual(rail.y + rail.height + 1);
    await entry('Home').click();
    await entry('Settings').waitFor({ state: 'hidden' });
    await navigationOf(page).getByText('Setup').click();
    await entry('Website').click();
    await page.waitForURL('/website');
  });

  test('a tablet keeps its whole width, and a table that still does not fit becomes cards', async () => {
    await school.admin.mutate('aircraftCreate', { tailNumber: 'N101', tachTime: 1 });
    const page = await openAs(school, school.manager, { width: 780 });
    await chooseFromUserMenu(page, 'Overview');
    await page.getByRole('list', { name: 'Aircraft' }).waitFor();
    expect((await page.getByRole('main').boundingBox()).width).toBe(780);
    await page.setViewportSize({ width: DESKTOP, height: 900 });
    await page.getByRole('table', { name: 'Aircraft' }).waitFor();
    expect(page.errors).toEqual([]);
  });

  test('the language and the theme outlast a reload', async () => {
    const page = await openAs(school, school.admin, { width: DESKTOP });
    await chooseFromUserMenu(page, 'Dark theme');
    await chooseFromUserMenu(page, '中文');
    await page.reload();
    await page.getByRole('navigation', { name: '主导航' }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-CN');
    expect(await page.locator('html').getAttribute('data-mantine-color-scheme')).toBe('dark');
    await expectSound(page);
  });
});

describe('when things go wrong', () => {
  test('a screen that fails keeps the navigation, and loads on a retry', async () => {
    const page = await openAs(school, school.manager);
    await page.route('**/graphql', (route) => route.abort());
    await navigationOf(page).getByRole('link', { name: 'Flight', exact: true }).click();
    await page.getByText('Oops! Something went wrong.').waitFor();
    await page.getByText('The server cannot be reached.').waitFor();
    expect(await navigationOf(page).isVisible()).toBe(true);

    await page.unroute('**/graphql');
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByRole('heading', { level: 1, name: /Flight/ }).waitFor();
  });

  test('a turned-down token is renewed and the request sent again', async () => {
    const page = await openAs(school, school.manager);
    await page.route(
      '**/graphql',
      (route) => route.continue({ headers: { ...route.request().headers(), authorization: 'Bearer expired' } }),
      { times: 1 },
    );
    const renewal = page.waitForRequest((request) => /sessionRefresh/.test(request.postData() ?? ''));
    await navigationOf(page).getByRole('link', { name: 'Flight', exact: true }).click();
    await renewal;
    await page.getByRole('heading', { level: 1, name: /Flight/ }).waitFor();
  });

  test('going offline is announced until the network is back', async () => {
    const page = await openAs(school, school.student);
    await page.context().setOffline(true);
    await page.getByText('You are offline.').waitFor();
    await page.context().setOffline(false);
    await page.getByText('You are offline.').waitFor({ state: 'detached' });
  });

  test('a live screen says that the server is away, and reconnects by itself', async () => {
    const page = await openAs(school, school.manager, { path: '/schedule' });
    await school.restart(() => page.getByText('Reconnecting.').waitFor());
    await page.getByText('Reconnecting.').waitFor({ state: 'detached' });
  });
});
