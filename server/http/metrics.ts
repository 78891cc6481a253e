import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import type { Services } from '../platform/services';

/** Served only when METRICS_TOKEN is set, and only to a scraper that presents it. */
export function metricsRoutes({ config: { metricsToken }, metrics: { registry } }: Services): Hono {
  if (!metricsToken) return new Hono().get('/metrics', (c) => c.text('Set METRICS_TOKEN to serve metrics.', 404));
  return new Hono().get('/metrics', bearerAuth({ token: metricsToken }), async (c) =>
    c.body(await registry.metrics(), 200, { 'Content-Type': registry.contentType }),
  );
}
