// Adding and removing one's own second factors.
import { z } from 'zod';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { credentialMessages, toSmsNumber } from '../../shared/credentials';
import { accountNeedsMfa, changeAccount, factorsOf } from './accounts';
import { checkCode, closeChallenge, findChallenge, openChallenge, requireMail, sendCode } from './challenges';
import { confirmedSessionOf, sessionOf } from './holder';
import { inputs } from './inputs';
import { limitFailures } from './limits';
import { mailMessages, messages } from './messages';
import { reportChange } from './notices';
import { passkeyResponse, registrationOptions, verifyRegistration } from './passkeys';
import { refuseAs, refuseExpiredCode, refuseWrongCode } from './problems';
import { endSessions } from './revocation';
import { isStrong, masked } from './rules';
import { newRecoveryCode, recoveryCodeHash } from './secrets';
import type { LiveSession } from './sessions';
import { newTotpSecret, totpSetup, totpStepOf, type TotpSetup } from './totp';
import type { Visit } from './visit';

const RECOVERY_CODE_COUNT = 10;

export interface FactorChange {
  ticket?: string;
  totpSetup?: TotpSetup;
  passkeyOptions?: object;
  sentTo?: string;
  recoveryCodes?: string[];
}

async function replaceRecoveryCodes({ tx }: Write, accountId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, newRecoveryCode);
  await tx.recoveryCode.deleteMany({ where: { accountId } });
  await tx.recoveryCode.createMany({
    data: codes.map((code) => ({ accountId, hash: recoveryCodeHash(accountId, code) })),
  });
  return codes;
}

/** The first factor comes with recovery codes, and signs out the sessions that never had to pass one. */
function enrol(
  { services }: Visit,
  session: LiveSession,
  challenge: { id: string },
  save: (w: Write) => Promise<unknown>,
): Promise<FactorChange> {
  const { accountId } = session;
  return changeAccount(services, accountId, async (w) => {
    await closeChallenge(w.tx, challenge);
    const before = await factorsOf(w.tx, accountId);
    await save(w);
    if (!before.some(isStrong)) await endSessions(w, accountId, session.id);
    await w.tx.session.update({ where: { id: session.id }, data: { passedMfa: true } });
    await reportChange(w, session.account, 'factors');
    return before.includes('RECOVERY_CODE') ? {} : { recoveryCodes: await replaceRecoveryCodes(w, accountId) };
  });
}

export async function startTotpSetup(visit: Visit): Promise<FactorChange> {
  const { account } = await confirmedSessionOf(visit);
  const secret = newTotpSecret();
  const { ticket } = await openChallenge(visit.services, 'NEW_TOTP', account, { secret });
  return { ticket, totpSetup: totpSetup(secret, account.email) };
}

const codeInput = z.object({ ticket: inputs.secret, code: inputs.code });

export async function confirmTotpSetup(visit: Visit, input: unknown): Promise<FactorChange> {
  const { ticket, code } = parse(codeInput, input);
  const session = await sessionOf(visit);
  const { accountId } = session;
  const challenge = (await findChallenge(visit.services, 'NEW_TOTP', { ticket, accountId })) ?? refuseExpiredCode();
  const totpSecret = challenge.data.secret;
  const totpLastStep = totpStepOf(totpSecret, code, visit.services.clock.now()) ?? refuseWrongCode();
  return enrol(visit, session, challenge, (w) =>
    w.tx.account.update({ where: { id: accountId }, data: { totpSecret, totpLastStep } }),
  );
}

export async function startSmsSetup(visit: Visit, input: unknown): Promise<FactorChange> {
  const { account } = await confirmedSessionOf(visit);
  if (!visit.services.config.signIn.sms) refuse('UNAVAILABLE', 'phone', messages.noSms);
  const number =
    toSmsNumber(parse(z.object({ phone: field.text(30) }), input).phone) ??
    refuse('INVALID', 'phone', credentialMessages.phone);
  const { ticket, challenge } = await openChallenge(visit.services, 'NEW_PHONE', account, { number });
  await sendCode(visit, challenge, { channel: 'SMS', to: number, subject: mailMessages.signInSubject });
  return { ticket, sentTo: masked(number) };
}

export async function confirmSmsSetup(visit: Visit, input: unknown): Promise<FactorChange> {
  const { ticket, code } = parse(codeInput, input);
  const session = await sessionOf(visit);
  const { accountId } = session;
  const challenge = (await findChallenge(visit.services, 'NEW_PHONE', { ticket, accountId })) ?? refuseExpiredCode();
  await limitFailures(visit, 'code', accountId, () => checkCode(visit.services, challenge, 'SMS', code));
  return enrol(visit, session, challenge, (w) =>
    w.tx.account.update({ where: { id: accountId }, data: { smsNumber: challenge.data.number } }),
  );
}

export async function startPasskeySetup(visit: Visit): Promise<FactorChange> {
  const { account } = await confirmedSessionOf(visit);
  const passkeyOptions = await registrationOptions(visit.services, account);
  const { ticket } = await openChallenge(visit.services, 'NEW_PASSKEY', account, {
    webAuthnChallenge: passkeyOptions.challenge,
  });
  return { ticket, passkeyOptions };
}

export async function confirmPasskeySetup(visit: Visit, input: unknown): Promise<FactorChange> {
  const { ticket, passkey, name } = parse(
    z.object({ ticket: inputs.secret, passkey: passkeyResponse, name: field.text(60).min(1) }),
    input,
  );
  const session = await sessionOf(visit);
  const { accountId } = session;
  const challenge = (await findChallenge(visit.services, 'NEW_PASSKEY', { ticket, accountId })) ?? refuseExpiredCode();
  const credential = await verifyRegistration(visit.services, challenge.data.webAuthnChallenge, passkey);
  return enrol(visit, session, challenge, async (w) => {
    if ((await w.tx.passkey.count({ where: { credentialId: credential.credentialId } })) > 0)
      refuseAs('WebAuthnException', 'passkey', messages.passkeyExists);
    await w.tx.passkey.create({ data: { ...credential, id: newId('Passkey'), accountId, name, createdAt: w.now } });
  });
}

/** The address needs no proving: it is already where a reset would go. */
export async function enableEmailCodes(visit: Visit): Promise<void> {
  const { account } = await confirmedSessionOf(visit);
  requireMail(visit.services);
  await changeAccount(visit.services, account.id, async (w) => {
    await reportChange(
      w,
      await w.tx.account.update({ where: { id: account.id }, data: { emailCodes: true } }),
      'factors',
    );
  });
}

export async function renewRecoveryCodes(visit: Visit): Promise<FactorChange> {
  const { account } = await confirmedSessionOf(visit);
  return changeAccount(visit.services, account.id, async (w) => {
    if (!(await factorsOf(w.tx, account.id)).some(isStrong)) refuse('INVALID', null, messages.needsFactor);
    await reportChange(w, account, 'factors');
    return { recoveryCodes: await replaceRecoveryCodes(w, account.id) };
  });
}

const CLEARED = { TOTP: { totpSecret: null }, SMS: { smsNumber: null }, EMAIL: { emailCodes: false } };
const removalInput = z.object({ factor: z.enum(['TOTP', 'SMS', 'EMAIL', 'PASSKEY']), passkeyId: field.id.nullish() });

export async function removeFactor(visit: Visit, input: unknown): Promise<void> {
  const { factor, passkeyId } = parse(removalInput, input);
  const { account, accountId } = await confirmedSessionOf(visit);
  await changeAccount(visit.services, accountId, async (w) => {
    if (factor !== 'PASSKEY') await w.tx.account.update({ where: { id: accountId }, data: CLEARED[factor] });
    else if ((await w.tx.passkey.deleteMany({ where: { accountId, id: passkeyId ?? '' } })).count === 0)
      refuse('NOT_FOUND', 'passkeyId', messages.notFound);
    if (!(await factorsOf(w.tx, accountId)).some(isStrong)) {
      if (factor !== 'EMAIL' && (await accountNeedsMfa(w.tx, accountId)))
        refuse('INVALID', 'factor', messages.lastFactor);
      await w.tx.recoveryCode.deleteMany({ where: { accountId } });
    }
    await w.tx.rememberedDevice.deleteMany({ where: { accountId } });
    await reportChange(w, account, 'factors');
  });
}
