import fs from 'node:fs/promises';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { inPackage } from '../platform/package-root';

/** The built web app: its files, and its one page for every other address, where the app's router takes over. */
export function webAppRoutes(): Hono {
  const root = inPackage('dist/web');
  const files = serveStatic({ root, precompressed: true });
  return new Hono()
    .get('/:file{.+\\.\\w+$}', async (c, next) => {
      // Built assets have their content's hash in their name.
      c.header('Cache-Control', c.req.path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
      return files(c, next);
    })
    .get('*', async (c) => {
      c.header('Cache-Control', 'no-cache');
      if (c.req.path.startsWith('/assets/')) return c.notFound();
      return c.html(await fs.readFile(`${root}/index.html`, 'utf8'));
    });
}
