// What follows a correct password: a session at once, or a challenge for a second factor.
import type { Account } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { parse } from '../../platform/validation';
import { REMEMBERED_DEVICE_DAYS, type Factor } from '../../shared/credentials';
import { z } from 'zod';
import { accountNeedsMfa, factorsOf, membershipsOf, type Member } from './accounts';
import {
  canMail,
  checkCode,
  closeChallenge,
  openChallenge,
  sendCode,
  updateChallenge,
  type Challenge,
} from './challenges';
import { inputs } from './inputs';
import { limitFailures } from './limits';
import { mailMessages, messages } from './messages';
import { authenticationOptions, passkeyResponse, verifyPasskey } from './passkeys';
import { refuseExpiredSignIn, refuseNoAccess, refuseWrongCode } from './problems';
import { after, DAY, isStrong, masked, offeredFactors } from './rules';
import { hashOf, newSecret, recoveryCodeHash } from './secrets';
import { startSession } from './sessions';
import type { Progress } from './steps';
import { totpStepOf } from './totp';
import type { Visit } from './visit';

type Pending = Challenge<'SECOND_FACTOR'>;

/** In the preferred school if they belong to it, or else in their first. */
export async function memberFor(
  services: Services,
  account: Account,
  preferredSchool?: string | null,
): Promise<Member> {
  const members = await membershipsOf(services, account);
  return members.find(({ schoolId }) => schoolId === preferredSchool) ?? members[0] ?? refuseNoAccess();
}

async function offeredTo(services: Services, accountId: string): Promise<Factor[]> {
  const { db, config } = services;
  return offeredFactors(await factorsOf(db, accountId), {
    needsMfa: await accountNeedsMfa(db, accountId),
    sms: config.signIn.sms !== null,
    mail: canMail(services),
  });
}

async function rememberedProof(visit: Visit, accountId: string): Promise<{ passedMfa: boolean } | null> {
  const { db, clock } = visit.services;
  const where = { hash: hashOf(visit.cookie('runup_device') ?? ''), accountId, expiresAt: { gt: clock.now() } };
  return db.rememberedDevice.findFirst({ where, select: { passedMfa: true } });
}

async function rememberDevice(visit: Visit, accountId: string, passedMfa: boolean): Promise<void> {
  const { db, clock } = visit.services;
  const secret = newSecret();
  const seconds = REMEMBERED_DEVICE_DAYS * DAY;
  await db.rememberedDevice.create({
    data: { hash: hashOf(secret), accountId, passedMfa, expiresAt: after(clock.now(), seconds) },
  });
  visit.setCookie('runup_device', secret, seconds);
}

export async function continueAfterPassword(
  visit: Visit,
  account: Account,
  preferredSchool?: string | null,
): Promise<Progress> {
  const { services } = visit;
  const member = await memberFor(services, account, preferredSchool);
  if ((await factorsOf(services.db, account.id)).length === 0)
    return startSession(visit, member, account.id, { passedMfa: false });
  const factors = await offeredTo(services, account.id);
  const remembered = await rememberedProof(visit, account.id);
  if (remembered && (remembered.passedMfa || factors.includes('EMAIL')))
    return startSession(visit, member, account.id, remembered);

  const first = factors[0] ?? refuseNoAccess();
  const { ticket, challenge } = await openChallenge(services, 'SECOND_FACTOR', account, { personId: member.id });
  // With several to choose from, no code is sent until one is chosen.
  const hasChoice = factors.filter((factor) => factor !== 'RECOVERY_CODE').length > 1;
  return hasChoice
    ? { step: 'MFA_CODE', ticket, factors }
    : { ...(await chooseFactor(visit, challenge, first)), ticket };
}

async function requireOffered(
  services: Services,
  { accountId }: Pending,
  factor: Factor,
): Promise<{ account: Account; factors: Factor[] }> {
  const account = await services.db.account.findUniqueOrThrow({ where: { id: accountId ?? '' } });
  const factors = await offeredTo(services, account.id);
  if (!factors.includes(factor)) refuse('INVALID', 'factor', messages.factorNotOffered);
  return { account, factors };
}

export async function chooseFactor(visit: Visit, challenge: Pending, factor: Factor): Promise<Progress> {
  const { services } = visit;
  const { account, factors } = await requireOffered(services, challenge, factor);
  const progress: Progress = { step: 'MFA_CODE', factors, factor };
  if (factor === 'PASSKEY') {
    const passkeyOptions = await authenticationOptions(services, account.id);
    await updateChallenge(services.db, services.clock.now(), challenge, {
      data: { ...challenge.data, webAuthnChallenge: passkeyOptions.challenge },
    });
    return { ...progress, passkeyOptions };
  }
  const to = factor === 'SMS' ? account.smsNumber : factor === 'EMAIL' ? account.email : null;
  if (!to) return progress;
  await sendCode(visit, challenge, {
    channel: factor === 'SMS' ? 'SMS' : 'MAIL',
    to,
    subject: mailMessages.signInSubject,
  });
  return { ...progress, sentTo: masked(to) };
}

export interface Answer {
  factor: Factor;
  code?: string | null;
  passkey?: z.infer<typeof passkeyResponse> | null;
  rememberDevice?: boolean | null;
}

async function checkAnswer(services: Services, challenge: Pending, account: Account, answer: Answer): Promise<void> {
  const { db, clock } = services;
  if (answer.factor === 'PASSKEY')
    return void (await verifyPasskey(services, challenge.data.webAuthnChallenge, answer.passkey, account.id));
  if (answer.factor === 'RECOVERY_CODE') {
    const { count } = await db.recoveryCode.deleteMany({
      where: { hash: recoveryCodeHash(account.id, answer.code ?? '') },
    });
    return count === 1 ? undefined : refuseWrongCode();
  }
  const { code } = parse(z.object({ code: inputs.code }), answer);
  if (answer.factor !== 'TOTP') return checkCode(services, challenge, answer.factor === 'SMS' ? 'SMS' : 'MAIL', code);
  const step = (account.totpSecret ? totpStepOf(account.totpSecret, code, clock.now()) : null) ?? refuseWrongCode();
  const { count } = await db.account.updateMany({
    where: { id: account.id, totpLastStep: { lt: step } },
    data: { totpLastStep: step },
  });
  if (count === 0) refuseWrongCode();
}

export async function answerFactor(visit: Visit, challenge: Pending, answer: Answer): Promise<Progress> {
  const { services } = visit;
  const { account } = await requireOffered(services, challenge, answer.factor);
  await limitFailures(visit, 'code', account.id, () => checkAnswer(services, challenge, account, answer));
  await closeChallenge(services.db, challenge);
  const member =
    (await membershipsOf(services, account)).find(({ id }) => id === challenge.data.personId) ?? refuseExpiredSignIn();
  const passedMfa = isStrong(answer.factor) || answer.factor === 'RECOVERY_CODE';
  if (answer.rememberDevice) await rememberDevice(visit, account.id, passedMfa);
  return startSession(visit, member, account.id, { passedMfa });
}
