import { migrate } from '../../server/platform/database/migrate';
import { startPostgres } from './postgres';

export default async function setup(project) {
  const postgres = await startPostgres();
  // New databases are copies of template1, so each test's is born migrated.
  await migrate(`${postgres.url}/template1`);
  project.provide('postgresUrl', postgres.url);
  return postgres.remove;
}
