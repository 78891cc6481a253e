import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '../log';
import type { RowReader } from './sql';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

// Prisma stores instants as UTC in columns without a zone, which `pg` would take for local time.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));

/** Prisma's adapter, and a reader that shares its connections. */
export function connectPostgres(url: string, log: Log): { adapter: PrismaPg; readRows: RowReader } {
  const pool = new pg.Pool({ connectionString: url, max: POOL_SIZE, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  const warn = (err: Error): void => log.warn({ err }, 'A database connection was lost');
  return {
    adapter: new PrismaPg(pool, { disposeExternalPool: true, onPoolError: warn, onConnectionError: warn }),
    readRows: async ({ text, values }) => (await pool.query({ text, values, types })).rows,
  };
}
