import { pathToFileURL } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { inPackage } from './package-root';

/** Starts `server/<name>.worker.ts`, for example `startWorker('modules/reports/pdf')`. The build bundles each such file. */
export function startWorker(name: string, options: WorkerOptions = {}): Worker {
  if (!import.meta.url.endsWith('.ts')) return new Worker(inPackage('dist/server', `${name}.worker.js`), options);
  const source = JSON.stringify(pathToFileURL(inPackage('server', `${name}.worker.ts`)).href);
  return new Worker(`import('tsx/esm/api').then(({ register }) => { register(); return import(${source}); })`, {
    ...options,
    eval: true,
  });
}
