import { Secret, TOTP } from 'otpauth';

const STEP_MS = 30_000;

export interface TotpSetup {
  secret: string;
  uri: string;
}

export function newTotpSecret(): string {
  return new Secret({ size: 20 }).base32;
}

export function totpSetup(secret: string, email: string): TotpSetup {
  return { secret, uri: new TOTP({ issuer: 'Runup', label: email, secret }).toString() };
}

/** The 30-second step that the code belongs to, allowing a phone's clock to be one step out; null if none. */
export function totpStepOf(secret: string, code: string, now: Date): number | null {
  const drift = new TOTP({ secret }).validate({ token: code, timestamp: now.getTime(), window: 1 });
  return drift === null ? null : Math.floor(now.getTime() / STEP_MS) + drift;
}
