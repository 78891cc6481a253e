// What happens to every HTTP request before it is routed: an id, a log line, a timing and the address's rate limit.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { addressOf } from '../platform/requester';
import type { Services } from '../platform/services';

/** A whole school shares one address. */
const PEOPLE_PER_ADDRESS = 5;

/** Returns false when it has answered the request itself. */
export function admit(
  { config, log, metrics, rates }: Services,
  request: IncomingMessage,
  response: ServerResponse,
): boolean {
  const given = String(request.headers['x-request-id']);
  const requestId = config.trustedProxies > 0 && /^[\w-]{16,64}$/.test(given) ? given : randomUUID();
  const began = performance.now();
  // The rest of an address can hold a secret, such as a feed's key or a link's token.
  const path = /^\/[\w.-]{0,30}/.exec(request.url ?? '')?.[0];
  response.setHeader('X-Request-Id', requestId).once('finish', () => {
    const [ms, status] = [performance.now() - began, response.statusCode];
    metrics.requestSeconds.observe({ kind: path === '/graphql' ? 'graphql' : 'other', status }, ms / 1000);
    const level = config.demo || path === '/assets' || path === '/healthz' ? 'debug' : 'info';
    log[level]({ requestId, method: request.method, path, status, ms: Math.round(ms) }, 'Request');
  });

  const wait = rates.spend(addressOf(request, config), config.requestsPerMinute * PEOPLE_PER_ADDRESS);
  if (wait === 0) return true;
  const error = {
    message: `Too many requests from this address. Try again in ${wait} s.`,
    extensions: { code: 'LIMIT_EXCEEDED' },
  };
  response
    .writeHead(429, { 'Content-Type': 'application/json', 'Retry-After': wait })
    .end(JSON.stringify({ errors: [error] }));
  return false;
}
