// What the web app really sends, recorded from Chromium so that the benchmark cannot drift from the screens.
import { addMonths, monthOf } from '../../server/shared/calendar';
import { launchChromium, signInWith } from '../support/chromium';
import { withServer } from './timing';
import { busyWeeks } from './usual-school';

function screensOf({ today, admin, instructor, student, aircraft, flightId }) {
  const month = addMonths(monthOf(today), -1);
  const tabs = (record, names) => names.map((name) => `/directory/${record}/${name}`);
  return [
    [admin, `/schedule?view=week&date=${busyWeeks(today)[0]}`, `/schedule?view=month&date=${month}-01`, '/schedule'],
    [admin, '/account', '/directory', '/members', '/alerts', '/dispatch', '/maintenance', '/forecast', '/squawks'],
    [admin, `/flight?month=${month}`, '/flight/add', `/flight/detail?id=${flightId}`, '/month-end'],
    [admin, `/report/financial?month=${month}`, '/report/audit', '/report/insights'],
    [
      admin,
      ...tabs(`student/${student.id}`, ['profile', 'billing']),
      ...tabs(`instructor/${instructor.id}`, ['billing']),
    ],
    [admin, ...tabs(`aircraft/${aircraft.tailNumber}`, ['profile', 'billing'])],
    [instructor, '/account', '/account/billing'],
    [student, '/account', '/account/billing'],
  ].flatMap(([member, ...paths]) => paths.map((path) => ({ member, path })));
}

export async function openPage(browser, url, member) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ baseURL: url, viewport, serviceWorkers: 'block' });
  await signInWith(context, member);
  return context.newPage();
}

async function recordScreen(page, { member, path }, { queries, subscriptions }) {
  const onRequest = (request) => {
    const { query, variables } = (request.url().endsWith('/graphql') && request.postDataJSON()) || {};
    const name = /^query (\w+)/.exec(query)?.[1];
    // A later page of a list is the same query with a cursor, which belongs to this size of school alone.
    if (!name || variables?.after) return;
    const key = JSON.stringify([name, member.id, variables]);
    if (!queries.has(key)) queries.set(key, { name, path, member, query, variables });
  };
  const onSocket = (socket) =>
    socket.on('framesent', ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === 'subscribe') subscriptions.push(message.payload);
    });
  page.on('request', onRequest).on('websocket', onSocket);
  await page.goto(path);
  await page.locator('main').waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  if (path.startsWith('/schedule')) await page.locator('[data-state=live]').waitFor();
  await page.waitForLoadState('networkidle');
  page.off('request', onRequest).off('websocket', onSocket);
}

/** `queries` are those of every screen that shows the school's data; `subscription` is the busy week's. */
export function recordTraffic(school) {
  return withServer(school.env.usual, async ({ url }) => {
    const browser = await launchChromium();
    const traffic = { queries: new Map(), subscriptions: [] };
    const pages = new Map();
    for (const screen of screensOf(school)) {
      if (!pages.has(screen.member)) pages.set(screen.member, await openPage(browser, url, screen.member));
      await recordScreen(pages.get(screen.member), screen, traffic);
    }
    await browser.close();
    const subscription = traffic.subscriptions.find(({ query }) => query.includes('scheduleChanged'));
    return { queries: [...traffic.queries.values()], subscription };
  });
}
