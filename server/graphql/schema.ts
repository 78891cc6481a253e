import { builder } from './builder';
import './enums';
import './mutations';
import './nodes';
import './subscriptions';
import '../modules/fleet/graphql';
import '../modules/identity/graphql';
import '../modules/people/graphql';
import '../modules/schools/graphql';

export const schema = builder.toSchema();
