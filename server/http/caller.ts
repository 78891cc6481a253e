import type { Context } from 'hono';
import { authenticate, bearerToken } from '../modules/identity/authenticate';
import { unauthenticatedError } from '../platform/errors';
import type { Caller, Services } from '../platform/services';

/** Who sent a plain HTTP request, by the same bearer token as GraphQL. Answers 401 without one. */
export async function callerOf(services: Services, c: Context): Promise<Caller> {
  const actor = await authenticate(services, bearerToken(c.req.header('Authorization')));
  if (!actor) throw unauthenticatedError();
  return { services, actor };
}
