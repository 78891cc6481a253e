// GraphiQL, served from its package and never from a CDN. web/public/explorer.js gives it the signed-in identity.
import fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import type { Services } from '../platform/services';
import { exampleQueries } from './example-queries';
import { pagePolicy } from './security-headers';

const OPTIONS = { title: 'Runup API', shouldPersistHeaders: false };

interface Explorer {
  page: string;
  gzippedScript: Uint8Array<ArrayBuffer>;
}

/** The package gives one page with its script inline, which our content security policy would not run. */
async function build(): Promise<Explorer> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const whole = renderGraphiQL(OPTIONS);
  const [start, end] = [whole.indexOf('<script>'), whole.lastIndexOf('</script>')];
  const options = JSON.stringify(OPTIONS);
  const graphiql = whole
    .slice(start + '<script>'.length, end)
    .replace(options, () => `{ ...${options}, defaultQuery: runupExamples, fetcher: runupFetcher }`);
  const socketPackage = path.dirname(createRequire(import.meta.url).resolve('graphql-ws/package.json'));
  const socketClient = await fs.readFile(path.join(socketPackage, 'umd/graphql-ws.min.js'), 'utf8');
  return {
    page: `${whole.slice(0, start)}<script src="/explorer.js"></script><script src="/explorer-examples.js"></script><script src="/graphiql.js">${whole.slice(end)}`,
    gzippedScript: new Uint8Array(await promisify(gzip)(`${socketClient};\n${graphiql}`)),
  };
}

let explorer: Promise<Explorer> | undefined;

export function explorerRoutes(services: Services): Hono {
  return new Hono()
    .get('/graphql', etag(), async (c) => {
      c.header(
        'Content-Security-Policy',
        await pagePolicy(services, { 'worker-src': ['blob:'], 'font-src': ['data:'] }),
      );
      c.header('Vary', 'Accept');
      return c.html((await (explorer ??= build())).page);
    })
    .get('/explorer-examples.js', (c) => {
      const examples = exampleQueries(services.clock.now().toISOString().slice(0, 10));
      const headers = { 'Content-Type': 'text/javascript; charset=utf-8', 'Cache-Control': 'no-cache' };
      return c.body(`globalThis.runupExamples = ${JSON.stringify(examples)};`, 200, headers);
    })
    .get('/graphiql.js', etag(), async (c) => {
      const headers = {
        'Content-Type': 'text/javascript; charset=utf-8',
        'Content-Encoding': 'gzip',
        'Cache-Control': 'no-cache',
      };
      return c.body((await (explorer ??= build())).gzippedScript, 200, headers);
    });
}
