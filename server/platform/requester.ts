// Where a request comes from.
import type { IncomingMessage } from 'node:http';
import type { Config } from './config';

/** Each proxy appends the address that it saw, so only as many entries as there are trusted proxies can be believed. */
export function addressOf(request: IncomingMessage, { trustedProxies }: Config): string {
  const forwarded = String(request.headers['x-forwarded-for'] ?? '')
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);
  const hops = [...forwarded, request.socket.remoteAddress ?? ''];
  return (hops.at(-1 - trustedProxies) ?? hops[0] ?? '').replace(/^::ffff:/, '').slice(0, 64);
}

/** True when a browser says that another site's page made the request. */
export function isCrossSite({ headers }: IncomingMessage, { publicUrl }: Config): boolean {
  const { origin, host } = headers;
  return origin !== undefined && ![publicUrl, `http://${host}`, `https://${host}`].includes(origin);
}
