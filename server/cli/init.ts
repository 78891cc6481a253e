import { parseArgs } from 'node:util';
import { inviteFirstAdmin, parseFirstAdmin } from '../modules/identity/administration';
import { required, withServices } from './command';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { email: { type: 'string' }, name: { type: 'string' } } });
  // Checked before the database is made, since `npm start` takes its presence to mean that this has succeeded.
  const admin = parseFirstAdmin({ email: required(values.email, '--email'), name: required(values.name, '--name') });
  const link = await withServices((services) => inviteFirstAdmin(services, admin), { create: true });
  console.error('Start the server, then open this link to choose a password. It works once, for 7 days.');
  console.log(link);
}
