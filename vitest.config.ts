import { spawnSync } from 'node:child_process';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { findPostgres } from './tests/support/find-postgres.ts';

const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000 } } };

const project = (
  name: string,
  folder: string,
  options: TestProjectInlineConfiguration['test'] = {},
): TestProjectInlineConfiguration => ({
  // graphql ships two builds. Node gives our dependencies the CommonJS one, so the tests must load that one too.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: { name, include: [`tests/${folder}/**/*.test.ts`], env: { TZ: 'UTC' }, ...patience, ...options },
});

const hasPostgres = findPostgres() !== null;
if (!hasPostgres && process.env.CI) throw new Error('Postgres was not found, and CI skips nothing.');
if (!hasPostgres) console.warn('Postgres (initdb) was not found, so the API tests run on SQLite only.');

// The fault tests restart a Postgres of their own, and give a server a small disk in a Linux namespace.
const canCauseFaults = hasPostgres && spawnSync('unshare', ['--mount', '--map-root-user', 'true']).status === 0;
if (!canCauseFaults && process.env.CI) throw new Error('Namespaces are not available, and CI skips nothing.');
if (!canCauseFaults) console.warn('The fault tests need Postgres and Linux namespaces, so they do not run here.');

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('rules', 'rules', { isolate: false }),
      project('sqlite', 'api', { isolate: false }),
      ...(hasPostgres
        ? [project('postgres', 'api', { isolate: false, globalSetup: 'tests/support/postgres-setup.ts' })]
        : []),
      ...(canCauseFaults ? [project('faults', 'faults')] : []),
      project('e2e', 'e2e'),
    ],
  },
});
