import { spawnSync } from 'node:child_process';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { findPostgres } from './tests/support/find-postgres.ts';

const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000 } } };

const project = (
  name: string,
  folder: string,
  options: TestProjectInlineConfiguration['test'] = {},
): TestProjectInlineConfiguration => ({
  // graphql ships two builds. Node gives our dependencies the CommonJS one, so the tests must load that one too.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    name,
    include: [`tests/${folder}/**/*.test.ts`],
    env: { TZ: 'UTC' },
    isolate: false,
    ...patience,
    ...options,
  },
});

const hasPostgres = findPostgres() !== null;
if (!hasPostgres && process.env.CI) throw new Error('Postgres was not found, and CI skips nothing.');
if (!hasPostgres) console.warn('Postgres (initdb) was not found, so the API tests run on SQLite only.');

// The fault tests restart a Postgres of their own, and give a server a small disk in a Linux namespace.
const canCauseFaults = hasPostgres && spawnSync('unshare', ['--mount', '--map-root-user', 'true']).status === 0;
if (!canCauseFaults && process.env.CI) throw new Error('Namespaces are not available, and CI skips nothing.');
if (!canCauseFaults) console.warn('The fault tests need Postgres and Linux namespaces, so they do not run here.');

const LONG_FILES = /\/(crashes|access|every-route)\.test/;

/** Within each project, so that none of them is left to run alone at the end. */
class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONG_FILES.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => a.project.name.localeCompare(b.project.name) || rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: LongFilesFirst },
    projects: [
      project('rules', 'rules'),
      project('sqlite', 'api'),
      ...(hasPostgres ? [project('postgres', 'api', { globalSetup: 'tests/support/postgres-setup.ts' })] : []),
      ...(canCauseFaults ? [project('faults', 'faults')] : []),
      project('e2e', 'e2e', { setupFiles: 'tests/support/browser-setup.ts' }),
    ],
  },
});
