import { GraphQLObjectType, GraphQLSchema } from 'graphql';
import type { Config } from '../platform/config';
import { schema } from './schema';

const isForDemo = (name: string): boolean => /^demo[A-Z]/i.test(name);

function withoutDemoFields(type: GraphQLObjectType | null | undefined): GraphQLObjectType | undefined {
  const config = type?.toConfig();
  return (
    config &&
    new GraphQLObjectType({
      ...config,
      fields: Object.fromEntries(Object.entries(config.fields).filter(([name]) => !isForDemo(name))),
    })
  );
}

function withoutDemo(whole: GraphQLSchema): GraphQLSchema {
  const { query, mutation, types, ...rest } = whole.toConfig();
  const kept = types.filter((type) => type !== query && type !== mutation && !isForDemo(type.name));
  return new GraphQLSchema({
    ...rest,
    types: kept,
    query: withoutDemoFields(query),
    mutation: withoutDemoFields(mutation),
  });
}

const realSchema = withoutDemo(schema);

/** Outside the demo, root fields named `demo…` are not merely refused: they do not exist. */
export const servedSchema = ({ demo }: Config): GraphQLSchema => (demo ? schema : realSchema);
