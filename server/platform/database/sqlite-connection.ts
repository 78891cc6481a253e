// One SQLite connection behind Prisma's libsql adapter, which converts the values. The client that the adapter
// would make for itself prepares every statement anew, rolls back after each script, and leaves a BEGIN that met
// another process's lock half run, so that no later COMMIT succeeds.
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { sqlitePathOf } from './url';

const KEPT_STATEMENTS = 300;
/** Longer ones are bulk inserts and long lists of ids, which rarely repeat. */
const LONGEST_KEPT_SQL = 5000;

type Client = ReturnType<PrismaLibSql['createClient']>;

interface Prepared {
  statement: Database.Statement;
  columns: string[];
  columnTypes: string[];
}

function prepare(db: Database.Database, sql: string): Prepared {
  const statement = db.prepare(sql);
  const columns = statement.columns();
  if (columns.length > 0) statement.raw(true);
  return { statement, columns: columns.map(({ name }) => name), columnTypes: columns.map(({ type }) => type ?? '') };
}

function clientFor(db: Database.Database): Client {
  const statements = new LRUCache<string, Prepared>({ max: KEPT_STATEMENTS });
  const execute = async ({ sql, args }: { sql: string; args: unknown[] }): Promise<object> => {
    const prepared = statements.get(sql) ?? prepare(db, sql);
    const { statement, columns, columnTypes } = prepared;
    const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : (value ?? null)));
    if (sql.length <= LONGEST_KEPT_SQL) statements.set(sql, prepared);
    if (columns.length > 0) return { columns, columnTypes, rows: statement.all(values), rowsAffected: 0 };
    return { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
  };
  const close = (): void => {
    statements.clear();
    db.close();
  };
  return { execute, executeMultiple: async (script: string) => void db.exec(script), close } as unknown as Client;
}

class DirectLibSql extends PrismaLibSql {
  override createClient({ url }: { url: string }): Client {
    return clientFor(new Database(sqlitePathOf(url)));
  }
}

export const openSqliteConnection = (url: string): Promise<SqlDriverAdapter> => new DirectLibSql({ url }).connect();
