import { openAs } from './browser';

/** A fresh page of the schedule. The browser is in Shanghai, a day ahead of the school for most of its hours. */
export async function openSchedule(school, member, search, options = {}) {
  const page = await openAs(school, member, { path: `/schedule?${search}`, timeZone: 'Asia/Shanghai', ...options });
  await page.locator('[data-state=live]').waitFor();
  return page;
}

export const trackOf = (page, resource) => page.locator(`[data-surface][data-resource="${resource.id}"]`);
export const blockOf = (scope, booking) => scope.locator(`[data-booking="${booking.id}"]`).first();
export const labelOf = (scope, booking) => blockOf(scope, booking).getAttribute('aria-label');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export async function choose(page, label, typed) {
  const field = page.getByRole('dialog').getByRole('combobox', { name: label });
  // A click waits for the dialog to come to rest. One that is still opening takes the focus back.
  await field.click();
  await field.fill(typed);
  await page.getByRole('option', { name: typed }).click();
}

/** Presses at an offset into `locator` and lets go `by` pixels away. */
export async function drag(page, locator, from, by) {
  await locator.hover({ position: from });
  const { x, y } = await locator.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + from.x + (by.x ?? 0), y + from.y + (by.y ?? 0), { steps: 3 });
  await page.mouse.up();
}

export async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
