import { actorOf } from '../../platform/actor';
import type { Account, Person, School, Tx } from '../../platform/database/client';
import type { Services } from '../../platform/services';
import { write, type Write } from '../../platform/write';
import { FACTORS, type Factor } from '../../shared/credentials';
import { settingsFrom } from '../../shared/settings';
import { BUILT_IN, issuerOf, roleNeedsMfa } from './rules';

export type Member = Person & { school: School };

export const memberNeedsMfa = ({ role, school }: Member): boolean => roleNeedsMfa(role, settingsFrom(school.settings));

export function findBuiltInAccount(tx: Tx, email: string): Promise<Account | null> {
  return tx.account.findUnique({ where: { email_issuer: { email, issuer: BUILT_IN } } });
}

/** Archived ones included. */
export function recordsOf(tx: Tx, accountId: string): Promise<Member[]> {
  return tx.person.findMany({ where: { accountId }, include: { school: true }, orderBy: { schoolId: 'desc' } });
}

/** Where an account may sign in: not where it is archived, nor where the school has moved to another kind of sign-in. */
export async function membershipsOf({ db, config }: Services, account: Account): Promise<Member[]> {
  return (await recordsOf(db, account.id)).filter(
    ({ archivedAt, schoolId }) => !archivedAt && issuerOf(config, schoolId) === account.issuer,
  );
}

export async function accountNeedsMfa(tx: Tx, accountId: string): Promise<boolean> {
  return (await recordsOf(tx, accountId)).some((member) => !member.archivedAt && memberNeedsMfa(member));
}

/** In the order they are offered. */
export async function factorsOf(tx: Tx, accountId: string): Promise<Factor[]> {
  const account = await tx.account.findUniqueOrThrow({ where: { id: accountId } });
  const enrolled: Record<Factor, boolean> = {
    TOTP: account.totpSecret !== null,
    PASSKEY: (await tx.passkey.count({ where: { accountId } })) > 0,
    SMS: account.smsNumber !== null,
    EMAIL: account.emailCodes,
    RECOVERY_CODE: (await tx.recoveryCode.count({ where: { accountId } })) > 0,
  };
  return FACTORS.filter((factor) => enrolled[factor]);
}

/**
 * A write by an account's owner. An account spans schools and a write locks one, so it always takes the same school's
 * lock; the others are told afterwards, which makes their sockets check their tokens again.
 */
export async function changeAccount<Result>(
  services: Services,
  accountId: string,
  work: (w: Write) => Promise<Result>,
): Promise<Result> {
  const [home, ...others] = await recordsOf(services.db, accountId);
  if (!home) throw new Error('An account with no person cannot be changed.');
  const result = await write({ services, actor: actorOf(home, home.school) }, (w) => {
    w.changed(accountId, home.id);
    return work(w);
  });
  for (const other of others)
    await write({ services, actor: actorOf(other, other.school) }, async (w) => w.changed(accountId, other.id));
  return result;
}
