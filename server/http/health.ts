import { Hono } from 'hono';
import type { Services } from '../platform/services';

export function healthRoutes({ db }: Services): Hono {
  return new Hono().get('/healthz', async (c) => {
    c.header('Cache-Control', 'no-store');
    try {
      await db.$queryRaw`SELECT 1`;
      return c.json({ status: 'ok' });
    } catch {
      return c.json({ status: 'database unavailable' }, 503);
    }
  });
}
