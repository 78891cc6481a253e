// Whether the heaviest queries that the limits allow keep the schedule from everyone else.
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '../../server/shared/calendar';
import { busyWeek, SCHEDULE_QUERY } from './lists';
import { ms, record } from './report';
import { ask, median, percentile, timed, withServer } from './timing';

const SAMPLES = 100;

const HEAVY_FIELDS = [
  ({ today }) =>
    `schedule(from: "${addDays(today, -61)}", to: "${today}") { bookings { id aircraft { id } student { id } } }`,
  () => 'flights(first: 500) { nodes { id lines { amount } amounts { charge } student { balance } } }',
];

const repeated = (field, count) => `{ ${[...Array(count).keys()].map((index) => `copy${index}: ${field}`).join(' ')} }`;

/** The field under as many aliases as the server accepts. */
async function heaviestOf(url, token, field) {
  for (let count = 100; ; count--) {
    const query = repeated(field, count);
    try {
      await ask(url, token, query);
      return query;
    } catch (error) {
      if (error.actual?.[0].extensions.code !== 'LIMIT_EXCEEDED') throw error;
    }
  }
}

export function measureContention(school) {
  return withServer(school.env.usual, async ({ url }) => {
    const heavy = [];
    for (const field of HEAVY_FIELDS) heavy.push(await heaviestOf(url, school.admin.token, field(school)));
    const [delays, heavyTimes] = [[], []];
    const analyst = async () => {
      while (delays.length < SAMPLES)
        heavyTimes.push(await timed(() => ask(url, school.admin.token, heavy[heavyTimes.length % heavy.length])));
    };
    const dispatcher = async () => {
      while (delays.length < SAMPLES) {
        await sleep(100);
        delays.push(await timed(() => ask(url, school.instructor.token, SCHEDULE_QUERY, busyWeek(school.today))));
      }
    };
    await Promise.all([analyst(), dispatcher()]);
    const figure = `median ${ms(median(delays))}, p95 ${ms(percentile(delays, 0.95))} (they take ${ms(median(heavyTimes))})`;
    record(school.provider, '500 bookings beside the heaviest queries allowed', figure);
  });
}
