import fs from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { exportEverything } from '../modules/exports/service';
import { operatorsOfAllSchools } from '../modules/schools/service';
import { OperatorError } from '../platform/errors';
import { DEFAULT_SCHOOL } from '../shared/schools';
import { operatorIn, withServices } from './command';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { school: { type: 'string' } } });
  const [directory] = positionals;
  if (!directory || positionals.length > 1) throw new OperatorError('Give one DIR to write to.');
  await withServices(async (services) => {
    const schools = values.school ? [await operatorIn(services, values.school)] : await operatorsOfAllSchools(services);
    for (const caller of schools) {
      const { schoolId } = caller.actor;
      const folder = schoolId === (values.school ?? DEFAULT_SCHOOL) ? directory : path.join(directory, schoolId);
      await fs.mkdir(folder, { recursive: true });
      const files = await exportEverything(caller);
      for (const { name, bytes } of files) await fs.writeFile(path.join(folder, name), bytes, { mode: 0o600 });
      console.log(`${schoolId}: ${files.length} files in ${folder}`);
    }
  });
}
