import path from 'node:path';
import { parseArgs } from 'node:util';
import { backUp } from '../platform/backup';
import { required, withServices } from './command';

export async function run(args: string[]): Promise<void> {
  const target = path.resolve(required(parseArgs({ args, allowPositionals: true }).positionals[0], 'FILE'));
  const { files, missing } = await withServices((services) => backUp(services, target));
  for (const name of missing) console.error(`Not in storage, so not in the backup: ${name}`);
  console.log(`Backed up the database and ${files} files to ${target}`);
}
