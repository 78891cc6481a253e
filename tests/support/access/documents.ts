// Writes operations that ask for all there is, so that a field added later is asked for too.
import { getNamedType, isLeafType } from 'graphql';
import { schema } from '../../../server/graphql/schema';

const ROOTS = {
  query: schema.getQueryType(),
  mutation: schema.getMutationType(),
  subscription: schema.getSubscriptionType(),
};
const NODE_TYPES = schema.getPossibleTypes(schema.getType('Node'));

const ARGUMENTS = {
  'Person.records': ['(kind: DOCUMENT)', '(kind: SIGNOFF)', '(kind: TASK)'],
  'Aircraft.maintenanceHistory': ['(first: 5)'],
  'Aircraft.meterReadings': ['(first: 5)'],
  'Insights.totals': ['(groupBy: [AIRCRAFT, INSTRUCTOR, STUDENT])'],
};

export const operationNames = (kind) => Object.keys(ROOTS[kind].getFields());

/** A record inside another gives its own values only. What lies beyond it is reached by asking for it by id. */
function selectionOf(type, withinRecord = false) {
  if (isLeafType(type)) return '';
  const isRecord = NODE_TYPES.includes(type);
  const fields = Object.values(type.getFields())
    .filter(({ name }) => name !== 'edges')
    .filter((field) => !(isRecord && withinRecord) || isLeafType(getNamedType(field.type)))
    .flatMap(({ name, type: fieldType }) => {
      const inner = selectionOf(getNamedType(fieldType), withinRecord || isRecord);
      const calls = ARGUMENTS[`${type}.${name}`]?.map((args, index) => `${name}${index}: ${name}${args}`);
      return (calls ?? [name]).map((call) => `${call} ${inner}`);
    });
  return `{ ${fields.join(' ')} }`;
}

export function documentFor(kind, name, variables = {}) {
  const { args, type } = ROOTS[kind].getFields()[name];
  const given = args.filter((arg) => arg.name in variables);
  const list = (write) => (given.length > 0 ? `(${given.map(write).join(', ')})` : '');
  const selection =
    name === 'node'
      ? NODE_TYPES.filter((nodeType) => variables.id.startsWith(`${nodeType}:`))
          .map((nodeType) => `{ ... on ${nodeType} ${selectionOf(nodeType)} }`)
          .join('') || '{ id }'
      : selectionOf(getNamedType(type));
  return `${kind}${list((arg) => `$${arg.name}: ${arg.type}`)} { ${name}${list((arg) => `${arg.name}: $${arg.name}`)} ${selection} }`;
}

/** The id of every row, in both schools, whose type `node(id:)` serves. */
export async function allNodeIds(db) {
  const tables = NODE_TYPES.map(({ name }) => db[name[0].toLowerCase() + name.slice(1)]);
  return (await Promise.all(tables.map((table) => table.findMany({ select: { id: true } }))))
    .flat()
    .map(({ id }) => id);
}

export const idsIn = (value) => JSON.stringify(value ?? null).match(/[A-Z]\w+(:|%3A)[0-9a-z]{20,}/g) ?? [];
