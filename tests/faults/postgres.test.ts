import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startProcess } from '../support/cli';
import { apiClient } from '../support/client';
import { newInstallation } from '../support/database';
import { furnish, initialise } from '../support/installation';
import { startPostgres } from '../support/postgres';

let postgres, installation, servers, admins, fixtures;
beforeAll(async () => {
  [postgres, installation] = await Promise.all([startPostgres(), newInstallation()]);
  const env = { ...installation.env, DATABASE_URL: `${postgres.url}/postgres` };
  const token = await initialise(env);
  servers = await Promise.all([startProcess('serve', env), startProcess('serve', env)]);
  admins = servers.map(({ url }) => apiClient(url, token));
  fixtures = await furnish(servers[0].url, token);
});
afterAll(async () => {
  const ends = await Promise.all(servers.map((server) => server.stop()));
  await Promise.all([postgres.remove(), installation.remove()]);
  expect(ends.map(({ code }) => code)).toEqual([0, 0]);
});

async function listeners(selection) {
  const client = new pg.Client(`${postgres.url}/postgres`);
  await client.connect();
  const { rows } = await client.query(
    `SELECT ${selection} FROM pg_stat_activity WHERE application_name = 'runup-listener'`,
  );
  await client.end();
  return rows.length;
}

async function expectHeard(feed, daysAhead) {
  const { bookings } = await admins[0].mutate('bookingCreate', fixtures.booking(daysAhead), 'bookings { id }');
  await expect.poll(() => feed.events.flatMap((event) => event.bookings)).toEqual(bookings);
  await feed.close();
}

test('with its listening connection cut, a server still passes changes on, and listens again', async () => {
  const feed = await fixtures.watchSchedule(admins[1]);
  expect(await listeners('pg_terminate_backend(pid)')).toBe(2);
  await expectHeard(feed, 1);
  await expect.poll(() => listeners('pid')).toBe(2);
});

test('while Postgres restarts requests get a clear error; afterwards all goes on, subscriptions included', async () => {
  const feed = await fixtures.watchSchedule(admins[1]);
  await postgres.stop();
  expect((await admins[0].fetch('/healthz')).status).toBe(503);
  expect((await admins[0].request('{ fleet { id } }')).errors).toEqual([
    { message: expect.stringContaining('cannot reach its database'), extensions: { code: 'SERVICE_UNAVAILABLE' } },
  ]);
  expect(await (await admins[0].fetch('/training')).text()).toContain('Oops! Something went wrong.');
  await postgres.start();
  await expect.poll(async () => (await admins[0].fetch('/healthz')).status).toBe(200);
  await expectHeard(feed, 2);
  await expect.poll(() => listeners('pid')).toBe(2);
});
