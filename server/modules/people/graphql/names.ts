// A long list usually shows only its people's names, which cost a fraction of their whole records to read.
import type { GraphQLResolveInfo } from 'graphql';
import type { Context } from '../../../graphql/context';
import { byId } from '../../../graphql/loaders';
import { columnsAskedFor, selecting, type ColumnMap } from '../../../graphql/selection';
import type { Person } from '../../../platform/database/client';
import { visiblePeople } from '../policy';
import { people } from './person';

const NAME_COLUMNS: ColumnMap<Person> = { always: ['id'], byField: { name: ['name'], otherName: ['otherName'] } };

/** The partial records stay on the list's own rows: in the request's loader, another field could take them for whole. */
interface Listed {
  id: string;
  names?: ReadonlyMap<string, Person>;
}

/** Loads the people whom `fields` name on rows at `paths`, so that `personOn` answers at once. */
export async function preloadPeople<Field extends string>(
  context: Context,
  info: GraphQLResolveInfo,
  list: {
    rows: (Listed & Record<`${Field}Id`, string | null>)[];
    fields: readonly Field[];
    paths: readonly string[][];
  },
): Promise<void> {
  const { rows, fields, paths } = list;
  const idOn = (row: Record<`${Field}Id`, string | null>, field: Field): string | null => row[`${field}Id`];
  const ids = new Set(fields.flatMap((field) => rows.flatMap((row) => idOn(row, field) ?? [])));
  const personPaths = paths.flatMap((path) => fields.map((field) => [...path, field]));
  const columns = columnsAskedFor(info, NAME_COLUMNS, personPaths);
  if (ids.size === 0) return;
  if (!columns) return people.preload(context, [...ids]);
  const found = await context.services.db.person.findMany({
    where: { AND: [visiblePeople(context.actor), { id: { in: [...ids] } }] },
    select: selecting(columns),
  });
  const names = byId(found as Person[]);
  for (const row of rows) row.names = names;
}

export function personOn(row: Listed, id: string | null, context: Context): ReturnType<typeof people.get> {
  return row.names ? (row.names.get(id ?? '') ?? null) : people.get(context, id);
}
