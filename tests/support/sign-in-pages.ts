import { expect } from 'vitest';
import { pathOf } from './browser';
import { PASSWORD } from './logins';

export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

export async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) await within.getByLabel(label, { exact: true }).fill(value);
}

export const arrivesAt = (page, path) => expect.poll(() => pathOf(page)).toBe(path);
export const sees = (page, text) => page.getByText(text).first().waitFor();

export async function signInAs(page, email, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign In');
}

export async function enterCode(page, code) {
  await fill(page, { 'Six-digit code': code });
  await press(page, 'Verify');
}

export async function chooseFromUserMenu(page, name) {
  await page.getByRole('button', { name: /^User menu/ }).click();
  await page.getByRole('menuitem', { name }).click();
}

export async function signOut(page) {
  await chooseFromUserMenu(page, 'Sign Out');
  await arrivesAt(page, '/signin');
}

/** Gives the page the real refresh cookie of an API test's device. */
export async function openWithCookie(page, school, device, path) {
  await page.context().addCookies([{ name: 'runup_refresh', value: device.cookies.runup_refresh, url: school.url }]);
  await page.goto(path);
}
