// Makes one Prisma schema and client per database from the models in prisma/models.
import fs from 'node:fs';
import { filesUnder, inRoot, runNode, whenChanged } from './tasks.js';

const PROVIDERS = { sqlite: 'sqlite', postgres: 'postgresql' };

const POTHOS_GENERATOR = `generator pothos {
  provider     = "node node_modules/@pothos/plugin-prisma/bin/generator.js"
  clientOutput = "./sqlite/client.js"
  output       = "../../server/generated/pothos.ts"
}
`;

function header(database) {
  return `datasource db {
  provider = "${PROVIDERS[database]}"
}

generator client {
  provider = "prisma-client"
  output   = "../../server/generated/${database}"
}
`;
}

const MODEL = /^model (\w+) \{\n([\s\S]*?)^\}/gm;
const KEYED_RELATION = /^\s*(\w+)\s+(\w+)\??\s+@relation\((?:"(\w+)", )?fields: \[(\w+)/gm;

/**
 * Prisma wants both sides of a relation. A model file need only hold the side with the key, so that a module's
 * tables stay in its own file; the other side is named after the model or the relation (`booking`, `bookingPilot`).
 */
function withBackRelations(source) {
  const bodies = new Map([...source.matchAll(MODEL)].map(([, name, body]) => [name, body]));
  const added = new Map();
  for (const [model, body] of bodies) {
    for (const [, , target, relation, key] of body.matchAll(KEYED_RELATION)) {
      const attribute = relation ? ` @relation("${relation}")` : '';
      const declared = new RegExp(
        relation ? `@relation\\("${relation}"\\)` : `^\\s*\\w+\\s+${model}(\\[\\]|\\?)\\s*$`,
        'm',
      );
      if (declared.test(bodies.get(target) ?? '')) continue;
      const single = new RegExp(`^\\s*${key}\\s.*@(unique|id)\\b`, 'm').test(body);
      const field = (relation ?? model).replace(/^./, (letter) => letter.toLowerCase());
      added.set(target, `${added.get(target) ?? ''}  ${field} ${model}${single ? '?' : '[]'}${attribute}\n`);
    }
  }
  return source.replace(MODEL, (_, name, body) => `model ${name} {\n${added.get(name) ?? ''}${body}}`);
}

export const modelSource = () =>
  withBackRelations(
    filesUnder('prisma/models')
      .map((file) => fs.readFileSync(file, 'utf8'))
      .join('\n'),
  );
export const schemaFor = (database, models) => `${header(database)}\n${models}`;

export function generateClients() {
  return whenChanged(
    'server/generated/.stamp',
    ['prisma/models', 'scripts/prisma-schemas.js', 'package-lock.json'],
    () => {
      for (const database of Object.keys(PROVIDERS)) {
        const file = inRoot('prisma', database, 'schema.prisma');
        fs.writeFileSync(file, schemaFor(database, modelSource()) + (database === 'sqlite' ? POTHOS_GENERATOR : ''));
        runNode('node_modules/prisma/build/index.js', ['generate', '--no-hints', '--schema', file], {
          env: { ...process.env, CHECKPOINT_DISABLE: '1' },
          stdio: ['ignore', 'ignore', 'pipe'],
        });
      }
    },
  );
}
