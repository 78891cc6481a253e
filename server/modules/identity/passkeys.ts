// WebAuthn, by SimpleWebAuthn, which is loaded on first use. Every ceremony asks the device to verify its user.
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { z } from 'zod';
import type { Config } from '../../platform/config';
import type { Account, Passkey } from '../../platform/database/client';
import type { Services } from '../../platform/services';
import { field } from '../../platform/validation';
import { messages } from './messages';
import { refuseAs } from './problems';

const webAuthn = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

/** The library checks the rest. */
export const passkeyResponse = z.looseObject({ id: field.text(1400).min(1) });
type PasskeyResponse = z.infer<typeof passkeyResponse>;

/** Passkeys are bound to a host name, never to an address, so on loopback they work at localhost. */
function relyingParty({ publicUrl }: Config): { expectedRPID: string; expectedOrigin: string } {
  const url = new URL(publicUrl);
  if (['127.0.0.1', '[::1]'].includes(url.hostname)) url.hostname = 'localhost';
  return { expectedRPID: url.hostname, expectedOrigin: url.origin };
}

function refusePasskey(): never {
  refuseAs('WebAuthnException', 'passkey', messages.passkeyRefused);
}

async function credentialsOf({ db }: Services, accountId: string): Promise<{ id: string }[]> {
  return (await db.passkey.findMany({ where: { accountId } })).map(({ credentialId }) => ({ id: credentialId }));
}

export async function registrationOptions(services: Services, account: Account): Promise<{ challenge: string }> {
  return (await webAuthn()).generateRegistrationOptions({
    rpName: 'Runup',
    rpID: relyingParty(services.config).expectedRPID,
    userName: account.email,
    userID: new TextEncoder().encode(account.id),
    excludeCredentials: await credentialsOf(services, account.id),
    authenticatorSelection: { residentKey: 'preferred', userVerification: 'required' },
  });
}

export async function verifyRegistration(
  { config }: Services,
  expectedChallenge: string,
  response: PasskeyResponse,
): Promise<Pick<Passkey, 'credentialId' | 'publicKey' | 'counter'>> {
  const { registrationInfo } = await (
    await webAuthn()
  )
    .verifyRegistrationResponse({
      ...relyingParty(config),
      expectedChallenge,
      response: response as unknown as RegistrationResponseJSON,
      requireUserVerification: true,
    })
    .catch(refusePasskey);
  const { id, publicKey, counter } = registrationInfo?.credential ?? refusePasskey();
  return { credentialId: id, publicKey: Buffer.from(publicKey).toString('base64url'), counter: BigInt(counter) };
}

/** With no account named, the browser offers whichever passkeys it has for this site. */
export async function authenticationOptions(services: Services, accountId?: string): Promise<{ challenge: string }> {
  return (await webAuthn()).generateAuthenticationOptions({
    rpID: relyingParty(services.config).expectedRPID,
    allowCredentials: accountId ? await credentialsOf(services, accountId) : [],
    userVerification: 'required',
  });
}

/** Returns the account whose passkey signed the challenge. */
export async function verifyPasskey(
  { config, db, clock }: Services,
  expectedChallenge: string | undefined,
  response: PasskeyResponse | null | undefined,
  accountId?: string,
): Promise<Account> {
  if (!expectedChallenge || !response) refusePasskey();
  const passkey =
    (await db.passkey.findFirst({ where: { credentialId: response.id, accountId }, include: { account: true } })) ??
    refusePasskey();
  const credential = {
    id: passkey.credentialId,
    publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
    counter: Number(passkey.counter),
  };
  const { verified, authenticationInfo } = await (
    await webAuthn()
  )
    .verifyAuthenticationResponse({
      ...relyingParty(config),
      expectedChallenge,
      credential,
      response: response as unknown as AuthenticationResponseJSON,
      requireUserVerification: true,
    })
    .catch(refusePasskey);
  if (!verified) refusePasskey();
  await db.passkey.updateMany({
    where: { id: passkey.id },
    data: { counter: authenticationInfo.newCounter, lastUsedAt: clock.now() },
  });
  return passkey.account;
}
