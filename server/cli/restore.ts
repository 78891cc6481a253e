import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { restore } from '../platform/backup';
import { OperatorError } from '../platform/errors';
import { required, withServices } from './command';

export async function run(args: string[]): Promise<void> {
  const source = required(parseArgs({ args, allowPositionals: true }).positionals[0], 'FILE');
  if (!fs.existsSync(source)) throw new OperatorError(`There is no file ${source}.`);
  const { rows, files } = await withServices((services) => restore(services, source), { create: true });
  console.log(`Restored ${rows} rows and ${files} files.`);
}
