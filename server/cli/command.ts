import fs from 'node:fs';
import { operatorOf } from '../platform/actor';
import { readConfig } from '../platform/config';
import { providerOf, sqlitePathOf } from '../platform/database/url';
import { OperatorError } from '../platform/errors';
import { openServices, type Caller, type Services } from '../platform/services';
import { ensureSchools } from '../modules/schools/service';
import { DEFAULT_SCHOOL } from '../shared/schools';

export interface Command {
  /** The arguments, as shown in the help. */
  usage: string;
  summary: string;
  /** Loaded on demand, so that a small command does not pay for the whole server. */
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

export function required(value: string | undefined, name: string): string {
  if (!value) throw new OperatorError(`${name} is required.`);
  return value;
}

/** Opens the configured database for one command. Only a command that sets `create` may make a new SQLite file. */
export async function withServices<Result>(
  work: (services: Services) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const config = readConfig(process.env);
  if (!create && providerOf(config.databaseUrl) === 'sqlite' && !fs.existsSync(sqlitePathOf(config.databaseUrl))) {
    throw new OperatorError(
      `There is no database at ${sqlitePathOf(config.databaseUrl)}. Run "runup init" first, or set DATA_DIR.`,
    );
  }
  const services = await openServices(config);
  try {
    await ensureSchools(services.db);
    return await work(services);
  } finally {
    await services.db.$disconnect();
  }
}

/** The operator, acting in the school that `--school` names. */
export async function operatorIn(services: Services, code: string = DEFAULT_SCHOOL): Promise<Caller> {
  const schools = await services.db.school.findMany();
  const school = schools.find(({ id }) => id === code);
  if (!school) throw new OperatorError(`--school must be one of: ${schools.map(({ id }) => id).join(', ')}.`);
  return { services, actor: operatorOf(school) };
}
