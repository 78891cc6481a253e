import type { Person, Tx } from '../../platform/database/client';
import { refuse, refuseAll } from '../../platform/refusal';
import type { Message } from '../../shared/messages';
import {
  missingParties,
  PARTIES_BY_TYPE,
  PARTY_FIELDS,
  peopleOn,
  type Parties,
  type ResourceField,
} from '../../shared/schedule/bookings';
import type { ActivityType } from '../../shared/vocabulary';
import { messages, requiredMessages } from './messages';

type PersonField = Exclude<ResourceField, 'aircraftId'>;

const SUITABILITY: Record<PersonField, { suits: (person: Person) => boolean; otherwise: Message }> = {
  instructorId: { suits: (person) => person.instructs, otherwise: messages.notInstructor },
  studentId: { suits: (person) => person.role === 'STUDENT', otherwise: messages.notStudent },
  pilotId: { suits: (person) => person.role === 'STUDENT' || person.instructs, otherwise: messages.notPilot },
};

export function assertPartiesFitType(type: ActivityType, given: Partial<Parties>, parties: Parties): void {
  const stray = PARTY_FIELDS.filter((field) => given[field] && !PARTIES_BY_TYPE[type][field]);
  const problems = [
    ...missingParties(type, parties).map((field) => ({
      code: 'REQUIRED' as const,
      field,
      message: requiredMessages[field],
    })),
    ...stray.map((field) => ({ code: 'INVALID' as const, field, message: messages.notForType, values: { field } })),
  ];
  refuseAll(problems);
  const people = peopleOn(parties);
  if (new Set(people).size < people.length) {
    refuse('INVALID', parties.pilotId ? 'pilotId' : 'studentId', messages.samePerson);
  }
}

/** Refuses an aircraft or person that cannot be booked. Returns the name of each, by id. */
export async function assertBookable(db: Tx, schoolId: string, parties: Parties): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  if (parties.aircraftId) {
    const aircraft = await db.aircraft.findFirst({ where: { id: parties.aircraftId, schoolId } });
    if (!aircraft) refuse('NOT_FOUND', 'aircraftId', messages.aircraftNotFound);
    const name = aircraft.tailNumber;
    if (aircraft.archivedAt) refuse('INVALID', 'aircraftId', messages.archived, { name });
    if (!aircraft.onSchedule) refuse('INVALID', 'aircraftId', messages.offSchedule, { name });
    names.set(aircraft.id, name);
  }
  const people = await db.person.findMany({ where: { id: { in: peopleOn(parties) }, schoolId } });
  for (const field of ['instructorId', 'studentId', 'pilotId'] as const) {
    if (!parties[field]) continue;
    const person = people.find(({ id }) => id === parties[field]);
    if (!person) refuse('NOT_FOUND', field, messages.personNotFound);
    const { name } = person;
    // Without the name: a student who books could otherwise learn another's by its id.
    if (!SUITABILITY[field].suits(person)) refuse('INVALID', field, SUITABILITY[field].otherwise);
    if (person.archivedAt) refuse('INVALID', field, messages.archived, { name });
    if (!person.approvedAt) refuse('INVALID', field, messages.notApproved, { name });
    if (field === 'instructorId' && !person.onSchedule) refuse('INVALID', field, messages.offSchedule, { name });
    names.set(person.id, name);
  }
  return names;
}
