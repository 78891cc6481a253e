import { parseArgs } from 'node:util';
import { verifySchedule } from '../modules/reports/overlaps';
import { verifyBooks } from '../modules/reports/verify';
import { operatorsOfAllSchools } from '../modules/schools/service';
import { OperatorError } from '../platform/errors';
import type { Caller } from '../platform/services';
import { operatorIn, withServices } from './command';

const MOST_ATTEMPTS = 5;

/** The server may be writing meanwhile, so a disagreement counts only if no write landed while it was read. */
async function checkSchool({ services: { db }, actor: { schoolId } }: Caller): Promise<number> {
  const lastWrite = async (): Promise<number> =>
    (await db.school.findUniqueOrThrow({ where: { id: schoolId } })).changeSeq;

  for (let attempt = 1; ; attempt += 1) {
    const before = await lastWrite();
    const results = { books: await verifyBooks(db, schoolId), schedule: await verifySchedule(db, schoolId) };
    const count = results.books.problems.length + results.schedule.problems.length;
    if (count > 0 && attempt < MOST_ATTEMPTS && before !== (await lastWrite())) continue;

    for (const [name, { scope, problems }] of Object.entries(results)) {
      console.log(`${schoolId} ${name}: ${problems.length === 0 ? 'ok' : 'FAILED'} (${scope})`);
      for (const problem of problems) console.log(`  ${problem}`);
    }
    return count;
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { school: { type: 'string' } } });
  await withServices(async (services) => {
    const schools = values.school ? [await operatorIn(services, values.school)] : await operatorsOfAllSchools(services);
    let problems = 0;
    for (const school of schools) problems += await checkSchool(school);
    if (problems > 0)
      throw new OperatorError(`The check found ${problems} ${problems === 1 ? 'problem' : 'problems'}.`);
  });
}
