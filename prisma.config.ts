import { defineConfig } from 'prisma/config';

// Stops the CLI from downloading its native schema engine, which nothing here uses.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: 'prisma/sqlite/schema.prisma' });
