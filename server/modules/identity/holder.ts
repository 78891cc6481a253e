// Who may change an account: its owner, in a browser. An API token never may.
import { forbid } from '../../platform/actor';
import { unauthenticatedError } from '../../platform/errors';
import { isStrong, after, MINUTE } from './rules';
import { accountNeedsMfa, factorsOf } from './accounts';
import { messages } from './messages';
import { refuseAs } from './problems';
import { findLiveSession, isWithheld, sessionInCookie, type LiveSession } from './sessions';
import type { Visit } from './visit';

const FRESH_SECONDS = 10 * MINUTE;

/** The access token's session or, as one that is withheld has no access token, the cookie's. */
export async function sessionOf(visit: Visit): Promise<LiveSession> {
  const { credentialId } = visit.actor;
  if (credentialId) return (await findLiveSession(visit.services, credentialId)) ?? forbid();
  const session = await sessionInCookie(visit);
  if (!session || !isWithheld(session)) throw unauthenticatedError();
  return session;
}

/** As `sessionOf`, for changes that need a recent sign-in, with the second factor if the account needs one and has one. */
export async function confirmedSessionOf(visit: Visit): Promise<LiveSession> {
  const session = await sessionOf(visit);
  const { db, clock } = visit.services;
  const isOld = !session.isDemo && after(session.authenticatedAt, FRESH_SECONDS) < clock.now();
  const skippedFactor =
    !session.passedMfa &&
    (await accountNeedsMfa(db, session.accountId)) &&
    (await factorsOf(db, session.accountId)).some(isStrong);
  if (isOld || skippedFactor) refuseAs('ConfirmationRequiredException', null, messages.confirmFirst);
  return session;
}
