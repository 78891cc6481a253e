// What admins and the operator do to other people's access.
import { z } from 'zod';
import { actorOf, authorize } from '../../platform/actor';
import type { Account, Person } from '../../platform/database/client';
import { OperatorError } from '../../platform/errors';
import { refuse } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { field, parse } from '../../platform/validation';
import { write, type Write } from '../../platform/write';
import { ROLES } from '../../shared/vocabulary';
import { createPerson } from '../people/service';
import { operatorsOfAllSchools } from '../schools/service';
import { membershipsOf, recordsOf, type Member } from './accounts';
import { confirmedSessionOf, sessionOf } from './holder';
import { inputs } from './inputs';
import { invitePerson, issueInvitation } from './invitations';
import { messages } from './messages';
import { reportChange } from './notices';
import { endAllCredentials } from './revocation';
import { newSecret } from './secrets';
import type { Visit } from './visit';

const firstAdmin = z.object({ name: inputs.name, email: inputs.email });
type FirstAdmin = z.infer<typeof firstAdmin>;

export const parseFirstAdmin = (input: unknown): FirstAdmin => parse(firstAdmin, input);

/** Makes the first admin of every school, and returns their one link. Until it is used, this can be run again. */
export async function inviteFirstAdmin(services: Services, { name, email }: FirstAdmin): Promise<string> {
  if ((await services.db.person.count({ where: { role: 'ADMIN', archivedAt: null, accountId: { not: null } } })) > 0) {
    throw new OperatorError(
      'This installation already has an admin. They can invite others; "runup reset-code" and "runup reset-mfa" let them back in.',
    );
  }
  if ((await services.db.person.count({ where: { email, role: { not: 'ADMIN' } } })) > 0)
    throw new OperatorError(`--email ${email} belongs to someone who is not an admin.`);
  const secret = newSecret();
  let link = '';
  for (const operator of await operatorsOfAllSchools(services)) {
    link = await write(operator, async (w) => {
      const existing = await w.tx.person.findFirst({ where: { schoolId: w.actor.schoolId, email } });
      return issueInvitation(w, existing ?? (await createPerson(w, { name, email, role: 'ADMIN' })), secret);
    });
  }
  return link;
}

async function personToManage({ services, actor }: Visit, id: string): Promise<Person & { account: Account | null }> {
  authorize(actor, 'people.manageAll');
  return (
    (await services.db.person.findFirst({ where: { id, schoolId: actor.schoolId }, include: { account: true } })) ??
    refuse('NOT_FOUND', 'id', messages.notFound)
  );
}

async function adminPostsOf(services: Services, account: Account): Promise<Member[]> {
  return (await membershipsOf(services, account)).filter(({ role }) => role === 'ADMIN');
}

/** Gives someone a record in another school and invites them to it. They join it only by accepting. */
export async function inviteToOtherSchool(visit: Visit, input: unknown): Promise<string> {
  const { services } = visit;
  const { id, school, role } = parse(z.object({ id: field.id, school: field.text(20), role: z.enum(ROLES) }), input);
  const { name, otherName, email, phone, locale } = await personToManage(visit, id);
  const { account } = await sessionOf(visit);
  const adminThere =
    (await adminPostsOf(services, account)).find(({ schoolId }) => schoolId === school) ??
    refuse('INVALID', 'school', messages.notAdminThere);
  if (!email) refuse('REQUIRED', 'email', messages.needsEmail);
  return write({ services, actor: actorOf(adminThere, adminThere.school) }, async (w) => {
    const existing = await w.tx.person.findFirst({ where: { schoolId: school, email } });
    if (existing && (existing.accountId || existing.role !== role))
      refuse('DUPLICATE', 'school', messages.alreadyMember);
    const person = existing ?? (await createPerson(w, { name, otherName, email, phone, locale, role }));
    return (await invitePerson(w, { id: person.id })).link;
  });
}

async function clearFactors(w: Write, account: Account): Promise<void> {
  const where = { accountId: account.id };
  await w.tx.account.update({
    where: { id: account.id },
    data: { totpSecret: null, smsNumber: null, emailCodes: false },
  });
  await w.tx.passkey.deleteMany({ where });
  await w.tx.recoveryCode.deleteMany({ where });
  await endAllCredentials(w, account.id);
  await reportChange(w, account, 'factors');
}

export async function resetMfa(visit: Visit, input: unknown): Promise<Person> {
  const { services } = visit;
  const person = await personToManage(visit, parse(z.object({ id: field.id }), input).id);
  const account = person.account ?? refuse('INVALID', 'id', messages.noLogin);
  const session = await confirmedSessionOf(visit);
  if (account.id === session.accountId) refuse('INVALID', 'id', messages.ownMfa);
  const posts = await adminPostsOf(services, session.account);
  const postIn = ({ schoolId }: Person): Member =>
    posts.find((post) => post.schoolId === schoolId) ?? refuse('INVALID', 'id', messages.notAdminEverywhere);
  const elsewhere = (await recordsOf(services.db, account.id)).filter(({ id }) => id !== person.id).map(postIn);
  await write(visit, (w) => clearFactors(w, account));
  for (const post of elsewhere)
    await write({ services, actor: actorOf(post, post.school) }, async (w) => w.changed(account.id));
  return person;
}

/** The operator's way, for a sole admin who has lost every factor. Returns how many logins had that address. */
export async function resetMfaByEmail(services: Services, email: string): Promise<number> {
  const accounts = await services.db.account.findMany({ where: { email } });
  const [first, ...others] = await operatorsOfAllSchools(services);
  for (const account of accounts) {
    if (first) await write(first, (w) => clearFactors(w, account));
    for (const operator of others) await write(operator, async (w) => w.changed(account.id));
  }
  return accounts.length;
}
