import { operatorOf } from '../../platform/actor';
import type { Db } from '../../platform/database/client';
import type { Caller, Services } from '../../platform/services';
import { FIRST_SCHOOLS } from '../../shared/schools';

export async function ensureSchools(db: Db): Promise<void> {
  if ((await db.school.count()) >= FIRST_SCHOOLS.length) return;
  for (const school of FIRST_SCHOOLS) {
    // With something to update, Prisma sends one statement, which is safe when two servers start together.
    await db.school.upsert({
      where: { id: school.id },
      create: { ...school, settings: {} },
      update: { timeZone: school.timeZone },
    });
  }
}

/** The operator of each school, for jobs and commands that visit them all. */
export async function operatorsOfAllSchools(services: Services): Promise<Caller[]> {
  const schools = await services.db.school.findMany({ orderBy: { id: 'desc' } });
  return schools.map((school) => ({ services, actor: operatorOf(school) }));
}
