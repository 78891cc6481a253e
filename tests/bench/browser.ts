// From a click in the schedule's toolbar to the frame that shows the new bookings.
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '../../server/shared/calendar';
import { launchChromium } from '../support/chromium';
import { ms, record } from './report';
import { median, withServer } from './timing';
import { openPage } from './traffic';
import { busyWeeks } from './usual-school';

const ROUNDS = 8;
const TARGET_MS = 100;
/** A person looks at what has appeared before the next click. */
const LOOK_MS = 700;

// Runs in the page, and is text because the transpiler would add helpers to a function that the page lacks.
const clickUntilPainted = (name) => `new Promise((resolve) => {
  const blocks = () => document.querySelectorAll('[data-booking]');
  const shown = () => [blocks().length, blocks()[0]?.dataset.booking].join();
  const before = shown();
  const control = [...document.querySelectorAll('main button, main label')]
    .find((each) => (each.ariaLabel ?? each.textContent) === ${JSON.stringify(name)});
  const began = performance.now();
  const onFrame = () => {
    if (blocks().length > 0 && shown() !== before) setTimeout(() => resolve(performance.now() - began));
    else requestAnimationFrame(onFrame);
  };
  control.click();
  requestAnimationFrame(onFrame);
})`;

export function measureBrowser({ provider, env, admin, today }) {
  const [sunday] = busyWeeks(today);
  const moves = [
    ['the next or previous day', `view=day&date=${addDays(sunday, 2)}`, ['Next', 'Previous']],
    ['the next or previous week', `view=week&date=${sunday}`, ['Next', 'Previous']],
    ['from day to week', `view=day&date=${sunday}`, ['Week', 'Day'], 'Week'],
    ['from week to day', `view=day&date=${sunday}`, ['Week', 'Day'], 'Day'],
  ];
  return withServer(env.usual, async ({ url }) => {
    const browser = await launchChromium();
    for (const [label, search, clicks, counted] of moves) {
      const page = await openPage(browser, url, admin);
      await page.goto(`/schedule?${search}`, { waitUntil: 'networkidle' });
      const delays = [];
      for (const name of Array(ROUNDS).fill(clicks).flat()) {
        const time = await page.evaluate(clickUntilPainted(name));
        if (name === (counted ?? name)) delays.push(time);
        await sleep(LOOK_MS);
      }
      const figure = `${ms(median(delays))} (first ${ms(delays[0])})`;
      record(provider, `In the browser, ${label}`, figure, `${TARGET_MS} ms`, median(delays) < TARGET_MS);
      await page.context().close();
    }
    await browser.close();
  });
}
