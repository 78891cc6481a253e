import type { Actor } from './actor';
import { ChangeFeed } from './changes';
import { systemClock, type Clock } from './clock';
import type { Config } from './config';
import { openDatabase, type Db } from './database/client';
import { migrate } from './database/migrate';
import { createLog, type Log } from './log';
import { createMetrics, type Metrics } from './metrics';
import type { Turns } from './queue';
import { RequestRates } from './rates';
import { openStorage } from './storage';
import type { Storage } from './storage/types';

/** The parts that an application is built from. */
export interface Services {
  config: Config;
  db: Db;
  clock: Clock;
  log: Log;
  changes: ChangeFeed;
  storage: Storage;
  metrics: Metrics;
  rates: RequestRates;
  /** Each school's line of waiting writes; see `write`. */
  writeTurns: Map<string, Turns>;
}

export interface Caller {
  services: Services;
  actor: Actor;
}

export interface ServiceOptions {
  clock?: Clock;
  onStatement?: (sql: string) => void;
}

/** Migrates the database and opens it. Close with `services.db.$disconnect()`. */
export async function openServices(
  config: Config,
  { clock = systemClock, onStatement }: ServiceOptions = {},
): Promise<Services> {
  const log = createLog(config.logLevel);
  const storage = await openStorage(config, clock);
  await migrate(config.directDatabaseUrl);
  const db = await openDatabase(config.databaseUrl, log, onStatement);
  return {
    config,
    db,
    clock,
    log,
    storage,
    metrics: createMetrics(db),
    rates: new RequestRates(clock),
    changes: new ChangeFeed(db, log),
    writeTurns: new Map(),
  };
}
