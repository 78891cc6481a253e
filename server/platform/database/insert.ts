// Prisma compiles createMany anew for every call, at a cost in time and memory that grows with each value.
// Here the rows travel as one JSON parameter, so the statement is short and the same each time.
import type { Write } from '../write';
import type { Prisma } from './client';
import { raw, sql } from './sql';
import { providerOf } from './url';

type RowOf<Table extends Prisma.ModelName> = Exclude<
  Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'],
  unknown[]
>;

/** Instants are spelt as Prisma's SQLite adapter spells them, because SQLite compares them as text. */
function stored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  // Postgres refuses JSON that holds half of a surrogate pair.
  return typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\ufffd') : value;
}

/** As `createMany`, except that a column which only some rows have is null in the others, whatever its default. */
export async function insertRows<Table extends Prisma.ModelName>(
  { tx, services }: Write,
  table: Table,
  rows: readonly (RowOf<Table> & Record<string, unknown>)[],
): Promise<void> {
  if (rows.length === 0) return;
  const names = [...new Set(rows.flatMap(Object.keys))];
  const columns = raw(names.map((name) => `"${name}"`).join());
  const into = sql`INSERT INTO ${raw(`"${table}"`)} (${columns})`;
  if (providerOf(services.config.databaseUrl) === 'postgres') {
    const records = rows.map((row) => Object.fromEntries(names.map((name) => [name, stored(row[name])])));
    await tx.$executeRaw`${into} SELECT ${columns}
      FROM json_populate_recordset(NULL::${raw(`"${table}"`)}, ${JSON.stringify(records)}::json)`;
  } else {
    const tuples = rows.map((row) => names.map((name) => stored(row[name])));
    const values = raw(names.map((_, index) => `value ->> ${index}`).join());
    await tx.$executeRaw`${into} SELECT ${values} FROM json_each(${JSON.stringify(tuples)})`;
  }
}
