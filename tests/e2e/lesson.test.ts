import { afterAll, beforeAll, expect, test } from 'vitest';
import { openAs } from '../support/browser';
import { newCrew } from '../support/logs';
import { button, choose, openSchedule, trackOf } from '../support/schedule-page';
import { startSchool } from '../support/school';

let school;
beforeAll(async () => void (school = await startSchool()));
afterAll(() => school.stop());

test('a manager books, the instructor sees it and logs it, both see it completed, and the student is billed', async () => {
  await school.admin.mutate('airportsSave', { airports: [{ code: 'KFRG', fee: '2.50', perLanding: true }] });
  const { aircraft, instructor, student } = await newCrew(school, { rates: { tuition: '80', rental: '160' } });
  const office = await openSchedule(school, school.manager, '');
  const cockpit = await openSchedule(school, instructor, '');
  for (const page of [office, cockpit]) await page.evaluate(() => (window.neverReloaded = true));
  const lessonOn = (page, status) =>
    trackOf(page, instructor).locator(`[data-status=${status}]`, { hasText: student.name });

  await button(office, 'New booking').click();
  await choose(office, 'Student', student.name);
  await choose(office, 'Aircraft', aircraft.tailNumber);
  await choose(office, 'Instructor', instructor.name);
  await office.getByLabel('Start time').fill('10:00');
  await button(office, 'Save').click();

  await lessonOn(cockpit, 'SCHEDULED').click();
  await cockpit.getByRole('link', { name: 'Add Log' }).click();
  for (const [name, value] of Object.entries({ 'Post Hobbs': '101.5', 'Post Tach': '101.2', Landings: '2' })) {
    await cockpit.getByRole('textbox', { name }).fill(value);
  }
  await cockpit.getByRole('button', { name: /^Submit/ }).click();
  await lessonOn(office, 'COMPLETED').waitFor();
  await cockpit.getByRole('link', { name: 'Schedule', exact: true }).first().click();
  await lessonOn(cockpit, 'COMPLETED').waitFor();
  for (const page of [office, cockpit]) expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  // 1.5 hours at 160.00 and 80.00, and two landings at 2.50.
  const home = await openAs(school, student);
  await expect.poll(() => home.locator('main').innerText()).toContain('$365.00');
});
