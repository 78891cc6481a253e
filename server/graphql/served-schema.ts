import { GraphQLObjectType, GraphQLSchema } from 'graphql';
import type { Config } from '../platform/config';
import { schema } from './schema';

function withoutDemoSignIn(whole: GraphQLSchema): GraphQLSchema {
  const { mutation, types, ...rest } = whole.toConfig();
  if (!mutation) return whole;
  const config = mutation.toConfig();
  const { demoSignIn, ...fields } = config.fields;
  const kept = types.filter((type) => type !== mutation && type.name !== 'DemoSignInInput');
  return new GraphQLSchema({ ...rest, types: kept, mutation: new GraphQLObjectType({ ...config, fields }) });
}

const realSchema = withoutDemoSignIn(schema);

/** Outside the demo, one-click sign-in is not merely refused: it does not exist. */
export const servedSchema = ({ demo }: Config): GraphQLSchema => (demo ? schema : realSchema);
