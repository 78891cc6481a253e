import fs from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { schema } from '../server/graphql/schema';

fs.writeFileSync('schema.graphql', `${printSchema(lexicographicSortSchema(schema))}\n`);
