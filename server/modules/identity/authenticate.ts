import { actorOf, type Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { API_TOKEN_PREFIX, hashSecret } from './api-tokens';

export const bearerToken = (header: string | undefined): string | null =>
  /^Bearer +(\S+)$/i.exec(header ?? '')?.[1] ?? null;

/** Who a token acts as right now, or null if it is unknown, ended or expired. */
export async function authenticate({ db, clock }: Services, token: string | null): Promise<Actor | null> {
  if (!token?.startsWith(API_TOKEN_PREFIX)) return null;
  const found = await db.apiToken.findUnique({
    where: { hash: hashSecret(token) },
    include: { person: { include: { school: true } } },
  });
  if (!found || found.revokedAt || found.person.archivedAt) return null;
  if (found.expiresAt && found.expiresAt <= clock.now()) return null;
  return { ...actorOf(found.person, found.person.school), credentialId: found.id, readOnly: !found.canWrite };
}
