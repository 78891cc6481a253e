// The six databases that the benchmark measures: three sizes of school, on Postgres and on SQLite.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { operatorIn } from '../../server/cli/command';
import { issueApiToken } from '../../server/modules/identity/api-tokens';
import { ensureSchools } from '../../server/modules/schools/service';
import { readConfig } from '../../server/platform/config';
import { openServices } from '../../server/platform/services';
import { write } from '../../server/platform/write';
import { runup } from '../support/cli';
import { addNineYears, widenTenfold } from './multiply';
import { progress } from './report';
import { fillUsualSchool, LOGS } from './usual-school';

const PATIENCE = { timeoutMs: 30 * 60_000 };

async function withServices(env, work) {
  const services = await openServices(readConfig(env));
  try {
    return await work(services);
  } finally {
    await services.db.$disconnect();
  }
}

async function administer(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function fill(services) {
  await ensureSchools(services.db);
  const operator = await operatorIn(services);
  await write(operator, fillUsualSchool, PATIENCE);
  return write(operator, async (w) => {
    const members = [];
    for (const { id, role } of await w.tx.person.findMany({ orderBy: { id: 'asc' } }))
      members.push({ id, role, token: await issueApiToken(w, { personId: id, name: 'Benchmark', canWrite: true }) });
    const first = (role) => members.find((member) => member.role === role);
    const aircraft = await w.tx.aircraft.findFirstOrThrow({ orderBy: { id: 'asc' } });
    const flight = await w.tx.flight.findFirstOrThrow({ orderBy: { startsAt: 'desc' } });
    const cast = { admin: first('ADMIN'), instructor: first('INSTRUCTOR'), student: first('STUDENT') };
    return { today: w.today, members, ...cast, aircraft, flightId: flight.id };
  });
}

/** The settings of a new installation: an empty one, or a copy of the one named `original`. */
async function createInstallation({ provider, folder, postgresUrl }, name, original) {
  const DATA_DIR = path.join(folder, `${provider}-${name}`);
  const env = { DATA_DIR, PORT: '0', NODE_ENV: 'production', REQUESTS_PER_MINUTE: '1000000', LOG_LEVEL: 'error' };
  if (original) fs.cpSync(path.join(folder, `${provider}-${original}`), DATA_DIR, { recursive: true });
  else fs.mkdirSync(DATA_DIR);
  if (provider === 'sqlite') return env;
  await administer(`${postgresUrl}/postgres`, `CREATE DATABASE "${name}" TEMPLATE ${original ?? 'template0'}`);
  return { ...env, DATABASE_URL: `${postgresUrl}/${name}` };
}

/** `{ provider, env: { usual, tenYears, wide }, empty, today, admin, members, … }`. Tokens work in all three sizes. */
export async function buildInstallations(provider, folder, postgresUrl) {
  const create = (name, original) => createInstallation({ provider, folder, postgresUrl }, name, original);
  progress(`Building the usual school on ${provider}`);
  const env = { usual: await create('usual') };
  const cast = await withServices(env.usual, fill);
  const check = await runup(['check'], env.usual);
  assert.equal(check.code, 0, check.stdout + check.stderr);

  const multipliers = { tenYears: (db) => addNineYears(db, provider, cast.today), wide: widenTenfold };
  for (const [size, multiply] of Object.entries(multipliers)) {
    progress(`Building the ${size} school on ${provider}`);
    env[size] = await create(size, 'usual');
    await withServices(env[size], async ({ db }) => {
      await multiply(db);
      assert.equal(await db.flight.count(), 10 * LOGS);
    });
  }
  // What autovacuum would have done by now.
  if (provider === 'postgres')
    for (const { DATABASE_URL } of Object.values(env)) await administer(DATABASE_URL, 'VACUUM ANALYZE');
  return { provider, env, empty: await create('empty'), ...cast };
}
