// Limits on tries, counted in the database so that every server shares them.
import { RequestError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { messages } from './messages';
import { after, DAY, HOUR, MINUTE, networkOf } from './rules';
import { hashOf } from './secrets';
import type { Visit } from './visit';

export const LIMITS = {
  password: { tries: 10, seconds: 15 * MINUTE },
  code: { tries: 10, seconds: HOUR },
  /** A reset code is the only proof asked for, so guessing at it gets the least room. */
  resetCode: { tries: 10, seconds: DAY },
  send: { tries: 10, seconds: HOUR },
  // A school shares one address.
  addressFailure: { tries: 100, seconds: 15 * MINUTE },
  addressRequest: { tries: 300, seconds: HOUR },
};
type Limit = keyof typeof LIMITS;

export class TooManyTries extends RequestError {
  constructor(readonly retryAfterSeconds: number) {
    super('LIMIT_EXCEEDED', messages.tooManyTries, { minutes: Math.ceil(retryAfterSeconds / MINUTE) });
  }
}

async function spend({ db, clock }: Services, limit: Limit, subject: string): Promise<string> {
  const key = hashOf(limit, subject);
  const now = clock.now();
  await db.tryCount.deleteMany({ where: { key, resetsAt: { lte: now } } });
  const create = { key, tries: 1, resetsAt: after(now, LIMITS[limit].seconds) };
  const { tries, resetsAt } = await db.tryCount.upsert({ where: { key }, create, update: { tries: { increment: 1 } } });
  if (tries > LIMITS[limit].tries) throw new TooManyTries(Math.ceil((resetsAt.getTime() - now.getTime()) / 1000));
  return key;
}

/** Counts a try before `check` runs, so that guesses sent together are all counted, and gives it back if it passes. */
export async function limitFailures<Result>(
  visit: Visit,
  limit: 'password' | 'code' | 'resetCode',
  subject: string,
  check: () => Promise<Result>,
): Promise<Result> {
  const { services, address } = visit;
  const keys = [await spend(services, 'addressFailure', networkOf(address)), await spend(services, limit, subject)];
  const result = await check().catch((error: unknown) => {
    services.log.info({ address, proof: limit }, 'A proof of identity was refused');
    throw error;
  });
  for (const key of keys) await services.db.tryCount.updateMany({ where: { key }, data: { tries: { decrement: 1 } } });
  return result;
}

/** For what a stranger can ask that costs us a row or a hash. */
export async function limitRequests({ services, address }: Visit): Promise<void> {
  await spend(services, 'addressRequest', networkOf(address));
}

/** Each purpose has its own count, so that a stranger asking for resets cannot use up someone's sign-in codes. */
export async function limitSends(visit: Visit, purpose: string, subject: string): Promise<void> {
  await limitRequests(visit);
  await spend(visit.services, 'send', `${purpose} ${subject}`);
}

export async function forgivePasswordTries({ db }: Services, email: string): Promise<void> {
  await db.tryCount.deleteMany({ where: { key: hashOf('password', email) } });
}
