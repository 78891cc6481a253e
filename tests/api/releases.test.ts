import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { buildSchema, findBreakingChanges } from 'graphql';
import { describe, expect, test } from 'vitest';
import { schema } from '../../server/graphql/schema';
import { runup } from '../support/cli';
import { newInstallation, onPostgres } from '../support/database';
import { findPostgres } from '../support/find-postgres';
import { startSchool } from '../support/school';

const RELEASES = path.join(import.meta.dirname, '../releases');

describe.each(fs.readdirSync(RELEASES).filter((name) => /^\d/.test(name)))('release %s', (version) => {
  const recorded = (name) => gunzipSync(fs.readFileSync(path.join(RELEASES, version, `${name}.gz`)));

  test('programs written against its schema still work', () => {
    expect(findBreakingChanges(buildSchema(String(recorded('schema.graphql'))), schema)).toEqual([]);
  });

  test('its database opens, gives the same answers and takes writes', async () => {
    const { env, remove } = await newInstallation({ migrated: false });
    if (onPostgres()) {
      const options = ['--quiet', '--set', 'ON_ERROR_STOP=1', env.DATABASE_URL];
      execFileSync(path.join(findPostgres(), 'psql'), options, { input: recorded('postgres.sql') });
    } else fs.writeFileSync(path.join(env.DATA_DIR, 'runup.db'), recorded('runup.db'));
    const { now, personId, query, data } = JSON.parse(recorded('answers.json'));

    const school = await startSchool({ now, env, members: false });
    const admin = await school.clientFor(personId);
    expect(await admin.query(query)).toEqual(data);
    await admin.mutate('personCreate', { name: 'After Upgrade', role: 'STUDENT' });
    expect(await runup(['check'], env)).toMatchObject({ code: 0 });
    await school.stop();
    await remove();
  });
});
