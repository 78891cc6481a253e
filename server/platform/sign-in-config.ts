// The settings of the two outside services that sign-in can use: Twilio, and a Cognito user pool for each school.
import { z } from 'zod';
import { FIRST_SCHOOLS } from '../shared/schools';

export interface SmsProvider {
  accountSid: string;
  authToken: string;
  from: string;
  endpoint: string;
}

export interface UserPool {
  schoolId: string;
  clientId: string;
  endpoint: string;
  issuer: string;
  jwksUrl: string;
}

export interface SignInConfig {
  sms: SmsProvider | null;
  pools: UserPool[];
}

/** Reads one setting, and complains of it when it is missing or malformed. */
type Read = (name: string, format?: Format, fallback?: string) => string;
type Format = { accepts(value: string): boolean; expected: string };

const ADDRESS: Format = {
  accepts: (value) => /^https?:/.test(value) && URL.canParse(value),
  expected: 'an http or https address',
};
const POOL_ID: Format = {
  accepts: (value) => /^[a-z\d-]+_\w+$/.test(value),
  expected: 'a pool id such as us-east-1_AbCdEfGhI',
};

function readSms(read: Read): SmsProvider {
  return {
    accountSid: read('TWILIO_ACCOUNT_SID'),
    authToken: read('TWILIO_AUTH_TOKEN'),
    from: read('TWILIO_FROM'),
    endpoint: read('TWILIO_ENDPOINT', ADDRESS, 'https://api.twilio.com'),
  };
}

const prefixOf = (schoolId: string): string => `COGNITO_${schoolId.toUpperCase()}_`;

function readPool(read: Read, schoolId: string): UserPool {
  const prefix = prefixOf(schoolId);
  const poolId = read(`${prefix}POOL_ID`, POOL_ID);
  const regional = `https://cognito-idp.${poolId.split('_')[0]}.amazonaws.com`;
  const issuer = read(`${prefix}ISSUER`, ADDRESS, `${regional}/${poolId}`);
  return {
    schoolId,
    issuer,
    clientId: read(`${prefix}CLIENT_ID`),
    endpoint: read(`${prefix}ENDPOINT`, ADDRESS, regional),
    jwksUrl: read(`${prefix}JWKS_URL`, ADDRESS, `${issuer}/.well-known/jwks.json`),
  };
}

export const signInSettings = z.record(z.string(), z.string()).transform((env, context): SignInConfig => {
  const complain = (name: string, message: string): void => context.addIssue({ code: 'custom', path: [name], message });
  const read: Read = (name, format, fallback) => {
    const value = env[name];
    if (value === undefined && fallback === undefined) complain(name, 'is required');
    if (value !== undefined && format?.accepts(value) === false) complain(name, `must be ${format.expected}`);
    return value ?? fallback ?? '';
  };
  const anySet = (...names: string[]): boolean => names.some((name) => name in env);

  const pools = FIRST_SCHOOLS.filter(({ id }) => anySet(`${prefixOf(id)}POOL_ID`, `${prefixOf(id)}CLIENT_ID`)).map(
    ({ id }) => readPool(read, id),
  );
  const shared = pools.find((pool, index) => pools.findIndex(({ issuer }) => issuer === pool.issuer) < index);
  if (shared)
    complain(`${prefixOf(shared.schoolId)}POOL_ID`, 'must name a pool of its own, since the pool decides the school');
  return { sms: anySet('TWILIO_FROM') ? readSms(read) : null, pools };
});
