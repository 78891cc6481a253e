import { parseArgs } from 'node:util';
import { issueResetCode } from '../modules/identity/password-reset';
import { OperatorError } from '../platform/errors';
import { required, withServices } from './command';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { email: { type: 'string' } } });
  const email = required(values.email, '--email').trim().toLowerCase();
  const code = await withServices((services) => issueResetCode(services, email));
  if (!code) throw new OperatorError(`No built-in login has the email ${email}.`);
  console.error('Enter this code at /reset-password within 10 minutes.');
  console.log(code);
}
