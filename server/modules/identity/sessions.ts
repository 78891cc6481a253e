// A session is one signed-in browser: a refresh token in a cookie, replaced on every use, and access tokens made from it.
import { actorOf } from '../../platform/actor';
import type { Account, Session } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { write } from '../../platform/write';
import { signAccessToken } from './access-tokens';
import { factorsOf, memberNeedsMfa, type Member } from './accounts';
import { messages } from './messages';
import { after, DAY, idleLimitOf, issuerOf, isStrong } from './rules';
import { hashOf, newSecret } from './secrets';
import type { Progress } from './steps';
import type { Visit } from './visit';

const SESSION_SECONDS = 30 * DAY;
/** A token that comes back this soon after its use lost a race, with another tab or a reload. Any later, it was stolen. */
const RACE_SECONDS = 10;

export type LiveSession = Session & { account: Account; person: Member };
export const WITH_HOLDER = { account: true, person: { include: { school: true } } } as const;

export function isLive({ config, clock }: Services, session: LiveSession): boolean {
  const { person, account } = session;
  const now = clock.now();
  if (session.endedAt || session.expiresAt <= now || after(session.lastUsedAt, idleLimitOf(person.role)) <= now)
    return false;
  if (session.isDemo && !config.demo) return false;
  return !person.archivedAt && person.accountId === account.id && issuerOf(config, person.schoolId) === account.issuer;
}

export async function findLiveSession(services: Services, id: string): Promise<LiveSession | null> {
  const session = await services.db.session.findUnique({ where: { id }, include: WITH_HOLDER });
  return session && isLive(services, session) ? session : null;
}

/** A withheld session gets no access token. All it can do is set up a second factor. */
export const isWithheld = (session: LiveSession): boolean => !session.passedMfa && memberNeedsMfa(session.person);

async function presentedToken(
  visit: Visit,
): Promise<{ hash: string; usedAt: Date | null; session: LiveSession } | null> {
  const secret = visit.cookie('runup_refresh');
  const token =
    secret &&
    (await visit.services.db.refreshToken.findUnique({
      where: { hash: hashOf(secret) },
      include: { session: { include: WITH_HOLDER } },
    }));
  return token && isLive(visit.services, token.session) ? token : null;
}

export async function sessionInCookie(visit: Visit): Promise<LiveSession | null> {
  const token = await presentedToken(visit);
  return token && !token.usedAt ? token.session : null;
}

export async function progressOf(services: Services, session: LiveSession): Promise<Progress> {
  if (isWithheld(session)) return { step: 'MFA_SETUP' };
  return {
    step: 'DONE',
    accessToken: await signAccessToken(services, { sub: session.personId, sid: session.id, role: session.person.role }),
  };
}

async function endSession(services: Services, { id, person }: LiveSession): Promise<void> {
  await write({ services, actor: actorOf(person, person.school) }, async (w) => {
    await w.tx.session.update({ where: { id }, data: { endedAt: w.now } });
    w.changed(id);
  });
}

/** Signing in again in the same browser renews its session, which is how someone confirms that it is them. */
export async function startSession(
  visit: Visit,
  person: Member,
  accountId: string,
  proof: { passedMfa: boolean; isDemo?: boolean },
): Promise<Progress> {
  const { services, address, userAgent } = visit;
  const previous = await sessionInCookie(visit);
  const renews =
    previous?.personId === person.id && !previous.isDemo && !proof.isDemo && previous.passedMfa === proof.passedMfa;
  if (previous && !renews) await endSession(services, previous);
  const id = renews ? previous.id : newId('Session');
  const now = services.clock.now();
  const secret = newSecret();
  const fresh = {
    ...proof,
    address,
    userAgent,
    authenticatedAt: now,
    lastUsedAt: now,
    expiresAt: after(now, SESSION_SECONDS),
  };
  const session = await services.db.$transaction(async (tx) => {
    const create = { ...fresh, id, accountId, personId: person.id, createdAt: now };
    const saved = await tx.session.upsert({ where: { id }, create, update: fresh, include: WITH_HOLDER });
    await tx.refreshToken.updateMany({ where: { sessionId: id, usedAt: null }, data: { usedAt: now } });
    await tx.refreshToken.create({ data: { hash: hashOf(secret), sessionId: id } });
    return saved;
  });
  visit.setCookie('runup_refresh', secret, SESSION_SECONDS);
  if (!proof.isDemo) services.log.info({ accountId, address, passedMfa: proof.passedMfa }, 'Signed in');
  return progressOf(services, session);
}

export async function refreshSession(visit: Visit): Promise<Progress> {
  const { services, address } = visit;
  const now = services.clock.now();
  const token = await presentedToken(visit);
  if (!token) return { step: 'SIGN_IN' };
  const { hash, session } = token;
  if (token.usedAt && after(token.usedAt, RACE_SECONDS) < now) {
    services.log.warn(
      { accountId: session.accountId, address },
      'A refresh token was replayed, so its session was ended',
    );
    return signOut(visit);
  }
  // Someone who has a second factor and now needs it must pass it, not set up another.
  if (isWithheld(session) && (await factorsOf(services.db, session.accountId)).some(isStrong)) return signOut(visit);

  const secret = newSecret();
  await services.db.$transaction(async (tx) => {
    await tx.session.update({ where: { id: session.id }, data: { lastUsedAt: now, address } });
    const { count } = await tx.refreshToken.updateMany({ where: { hash, usedAt: null }, data: { usedAt: now } });
    if (count === 0) refuse('STALE', null, messages.refreshOvertaken);
    await tx.refreshToken.create({ data: { hash: hashOf(secret), sessionId: session.id } });
  });
  visit.setCookie('runup_refresh', secret, Math.floor((session.expiresAt.getTime() - now.getTime()) / 1000));
  return progressOf(services, session);
}

export async function signOut(visit: Visit): Promise<Progress> {
  const { services, actor } = visit;
  const session =
    (await presentedToken(visit))?.session ??
    (actor.credentialId ? await findLiveSession(services, actor.credentialId) : null);
  if (session) await endSession(services, session);
  visit.setCookie('runup_refresh', '', 0);
  return { step: 'SIGN_IN' };
}
