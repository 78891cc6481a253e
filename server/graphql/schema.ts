import { builder } from './builder';
import './enums';
import './mutations';
import './nodes';
import './subscriptions';
import '../modules/audit/graphql';
import '../modules/fleet/graphql';
import '../modules/ledger/graphql';
import '../modules/airports/graphql';
import '../modules/files/graphql';
import '../modules/fleet/graphql';
import '../modules/fleet/maintenance-graphql';
import '../modules/fleet/readings-graphql';
import '../modules/identity/graphql';
import '../modules/people/graphql';
import '../modules/schools/graphql';
import '../modules/schools/settings-graphql';

export const schema = builder.toSchema();
