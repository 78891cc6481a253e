// The two generated clients have the same shape; the SQLite one lends its types to both.
import type { Prisma, PrismaClient } from '../../generated/sqlite/client';
import type { Log } from '../log';
import { providerOf, WRITE_PATIENCE_MS } from './url';

export type * from '../../generated/sqlite/client';
export type Db = PrismaClient;
/** A transaction. The root client fits too, so a read that takes a `Tx` works inside and outside a write. */
export type Tx = Prisma.TransactionClient;

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

/** `onStatement` hears of each SQL statement, for metrics and for tests that count them. */
export async function openDatabase(url: string, log: Log, onStatement?: (sql: string) => void): Promise<Db> {
  const options = {
    transactionOptions: { maxWait: 2 * WRITE_PATIENCE_MS + CONNECT_TIMEOUT_MS, timeout: 60_000 },
    log: onStatement ? [{ emit: 'event' as const, level: 'query' as const }] : [],
  };
  let db: Db;
  if (providerOf(url) === 'sqlite') {
    const [{ PrismaClient }, { sqliteAdapter }] = await Promise.all([
      import('../../generated/sqlite/client'),
      import('./sqlite-adapter'),
    ]);
    db = new PrismaClient({ ...options, adapter: sqliteAdapter(url) });
  } else {
    const [{ PrismaClient }, { PrismaPg }] = await Promise.all([
      import('../../generated/postgres/client'),
      import('@prisma/adapter-pg'),
    ]);
    const warn = (err: Error): void => log.warn({ err }, 'A database connection was lost');
    const adapter = new PrismaPg(
      { connectionString: url, max: POOL_SIZE, connectionTimeoutMillis: CONNECT_TIMEOUT_MS },
      { onPoolError: warn, onConnectionError: warn },
    );
    db = new PrismaClient({ ...options, adapter }) as unknown as Db;
  }
  if (onStatement) (db as PrismaClient<'query'>).$on('query', ({ query }) => onStatement(query));
  return db;
}
