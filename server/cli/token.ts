import { parseArgs } from 'node:util';
import { issueApiToken } from '../modules/identity/api-tokens';
import { OperatorError } from '../platform/errors';
import { write } from '../platform/write';
import { operatorIn, required, withServices } from './command';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { email: { type: 'string' }, school: { type: 'string' }, write: { type: 'boolean' } },
  });
  const email = required(values.email, '--email').trim().toLowerCase();
  const token = await withServices(async (services) =>
    write(await operatorIn(services, values.school), async (w) => {
      const person = await w.tx.person.findFirst({ where: { schoolId: w.actor.schoolId, email, archivedAt: null } });
      if (!person) throw new OperatorError(`Nobody in ${w.actor.schoolId} has the email ${email}.`);
      return issueApiToken(w, { personId: person.id, name: 'Command line', canWrite: values.write ?? false });
    }),
  );
  console.log(token);
}
