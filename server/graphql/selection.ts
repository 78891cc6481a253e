import { Kind, type FieldNode, type GraphQLResolveInfo, type SelectionNode } from 'graphql';

/** Takes no notice of `@skip` or type conditions, so it can only name too many. */
function fieldsIn(parents: readonly FieldNode[], { fragments }: GraphQLResolveInfo): FieldNode[] {
  const expand = (node: SelectionNode): FieldNode[] => {
    if (node.kind === Kind.FIELD) return [node];
    const fragment = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
    return fragment?.selectionSet.selections.flatMap(expand) ?? [];
  };
  return parents.flatMap(({ selectionSet }) => selectionSet?.selections.flatMap(expand) ?? []);
}

function fieldsAt(path: readonly string[], info: GraphQLResolveInfo): FieldNode[] {
  return path.reduce(
    (fields, step) =>
      fieldsIn(
        fields.filter(({ name }) => name.value === step),
        info,
      ),
    fieldsIn(info.fieldNodes, info),
  );
}

/** Which columns a type's fields read. A field that is not listed gets the whole row. */
export interface ColumnMap<Row> {
  always: readonly (keyof Row)[];
  byField: Readonly<Record<string, readonly (keyof Row)[]>>;
}

export const CONNECTION_NODES = [['nodes'], ['edges', 'node']];

/** The columns that a request reads from the rows at these paths, or null for all. Reading a row costs by the column. */
export function columnsAskedFor<Row>(
  info: GraphQLResolveInfo,
  { always, byField }: ColumnMap<Row>,
  paths: readonly (readonly string[])[] = [[]],
): (keyof Row)[] | null {
  const columns = new Set(always);
  for (const { name } of paths.flatMap((path) => fieldsAt(path, info))) {
    if (name.value === 'id' || name.value === '__typename') continue;
    const needed = byField[name.value];
    if (!needed) return null;
    for (const column of needed) columns.add(column);
  }
  return [...columns];
}

export const asksFor = (info: GraphQLResolveInfo, field: string): boolean =>
  fieldsAt([], info).some(({ name }) => name.value === field);

/** For fields that read the column of their own name. */
export const ownColumns = <Column extends string>(...columns: Column[]): Record<string, Column[]> =>
  Object.fromEntries(columns.map((column) => [column, [column]]));
