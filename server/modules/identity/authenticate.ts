import { actorOf, type Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { verifyAccessToken } from './access-tokens';
import { memberNeedsMfa } from './accounts';
import { API_TOKEN_PREFIX } from './api-tokens';
import { hashOf } from './secrets';
import { findLiveSession, isWithheld } from './sessions';

export const bearerToken = (header: string | undefined): string | null =>
  /^Bearer +(\S+)$/i.exec(header ?? '')?.[1] ?? null;

async function byApiToken({ db, clock }: Services, token: string): Promise<Actor | null> {
  const found = await db.apiToken.findUnique({
    where: { hash: hashOf(token) },
    include: { person: { include: { school: true } } },
  });
  if (!found || found.revokedAt || found.person.archivedAt) return null;
  if (found.expiresAt && found.expiresAt <= clock.now()) return null;
  if (memberNeedsMfa(found.person) && !found.byOperator && !found.passedMfa) return null;
  return { ...actorOf(found.person, found.person.school), credentialId: found.id, readOnly: !found.canWrite };
}

async function byAccessToken(services: Services, token: string): Promise<Actor | null> {
  const claims = await verifyAccessToken(services, token);
  const session = claims && (await findLiveSession(services, claims.sid));
  if (!session || isWithheld(session) || session.personId !== claims.sub || session.person.role !== claims.role)
    return null;
  return { ...actorOf(session.person, session.person.school), credentialId: session.id };
}

/** Who a token acts as right now, or null if it is unknown, ended, expired or still owes a second factor. */
export async function authenticate(services: Services, token: string | null): Promise<Actor | null> {
  if (!token) return null;
  return token.startsWith(API_TOKEN_PREFIX) ? byApiToken(services, token) : byAccessToken(services, token);
}
