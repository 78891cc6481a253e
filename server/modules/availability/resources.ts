import type { Actor } from '../../platform/actor';
import type { Aircraft, Person, Tx } from '../../platform/database/client';
import { can } from '../../shared/permissions';

export const RESOURCE_KINDS = ['AIRCRAFT', 'INSTRUCTOR'] as const;

/** An aircraft or an instructor, as the schedule knows it. */
export interface Resource {
  id: string;
  kind: (typeof RESOURCE_KINDS)[number];
  name: string;
  /** An aircraft's model, or a person's name in a second script. */
  detail: string | null;
  onSchedule: boolean;
}

function ofAircraft({ id, tailNumber, model, onSchedule }: Aircraft): Resource {
  return { id, kind: 'AIRCRAFT', name: tailNumber, detail: model, onSchedule };
}

function ofInstructor({ id, name, otherName, onSchedule }: Person): Resource {
  return { id, kind: 'INSTRUCTOR', name, detail: otherName, onSchedule };
}

/** Aircraft first, each kind by name. Archived ones are left out. */
export async function listResources(db: Tx, schoolId: string, id?: string): Promise<Resource[]> {
  const where = { id, schoolId, archivedAt: null };
  const fleet = await db.aircraft.findMany({ where, orderBy: { tailNumber: 'asc' } });
  const instructors = await db.person.findMany({
    where: { ...where, instructs: true },
    orderBy: [{ searchName: 'asc' }, { id: 'asc' }],
  });
  return [...fleet.map(ofAircraft), ...instructors.map(ofInstructor)];
}

export async function findResource(db: Tx, schoolId: string, id: string): Promise<Resource | null> {
  return (await listResources(db, schoolId, id))[0] ?? null;
}

export const canEditAvailability = (actor: Actor, resourceId: string): boolean =>
  can(actor, resourceId === actor.personId ? 'availability.editOwn' : 'availability.editAll');
