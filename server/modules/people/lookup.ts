import { authorize } from '../../platform/actor';
import type { Person, Prisma } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import type { Write } from '../../platform/write';
import type { Role } from '../../shared/vocabulary';
import { messages } from './messages';

export async function requirePerson(w: Write, id: string, fieldName = 'id'): Promise<Person> {
  const person = await w.tx.person.findFirst({ where: { id, schoolId: w.actor.schoolId } });
  return person ?? refuse('NOT_FOUND', fieldName, messages.notFound);
}

/** A manager looks after students; staff need an admin. */
export function authorizeManaging(w: Write, role: Role): void {
  authorize(w.actor, role === 'STUDENT' ? 'people.manageStudents' : 'people.manageAll');
}

export async function refuseWhileBooked(
  w: Write,
  person: Person,
  as: Prisma.BookingWhereInput[],
  fieldName: string,
): Promise<void> {
  const where: Prisma.BookingWhereInput = {
    schoolId: person.schoolId,
    status: { in: ['SCHEDULED', 'RECURRING'] },
    endsAt: { gt: w.now },
    OR: as,
  };
  const first = await w.tx.booking.findFirst({ where, orderBy: { startsAt: 'asc' } });
  if (!first) return;
  const count = await w.tx.booking.count({ where });
  refuse('CONFLICT', fieldName, messages.futureBookings, {
    name: person.name,
    count,
    date: first.date,
    time: first.startTime,
  });
}
