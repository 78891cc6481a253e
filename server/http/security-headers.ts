import { Hono } from 'hono';
import type { Services } from '../platform/services';

const YEAR_SECONDS = 365 * 86_400;

type Sources = Record<string, (string | null)[]>;

/** Scripts come from this server's files and nowhere else. Styles may be inline, as Mantine writes its theme into the page. */
export async function pagePolicy({ config, storage }: Services, extra: Sources = {}): Promise<string> {
  const files = await storage.origin();
  const sources: Sources = {
    'default-src': ["'self'"],
    'script-src': ["'self'"],
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', files],
    'connect-src': ["'self'", config.publicUrl.replace(/^http/, 'ws'), files],
    'frame-src': ["'self'", files],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
    ...extra,
  };
  return Object.entries(sources)
    .map(([directive, allowed]) => [directive, ...allowed.filter(Boolean)].join(' '))
    .join('; ');
}

export function securityHeaders(services: Services): Hono {
  return new Hono().use(async (c, next) => {
    await next();
    c.header('Referrer-Policy', 'same-origin');
    if (services.config.publicUrl.startsWith('https:'))
      c.header('Strict-Transport-Security', `max-age=${YEAR_SECONDS}`);
    if (!c.res.headers.get('Content-Type')?.startsWith('text/html')) return;
    c.header('Cross-Origin-Opener-Policy', 'same-origin');
    if (!c.res.headers.has('Content-Security-Policy')) c.header('Content-Security-Policy', await pagePolicy(services));
  });
}
