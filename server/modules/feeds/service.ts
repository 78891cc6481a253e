import { authorize, forbid, type Actor } from '../../platform/actor';
import type { CalendarFeed, Tx } from '../../platform/database/client';
import { newId, typeOfId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import type { Write } from '../../platform/write';
import { can } from '../../shared/permissions';
import { hashOf, newSecret } from '../identity/secrets';
import { messages } from './messages';

/** Staff may follow anyone or any aircraft, and a student only themselves. */
export const mayFollow = (actor: Actor, subjectId: string): boolean =>
  can(actor, subjectId === actor.personId ? 'school.read' : 'schedule.readAll');

export async function nameOfSubject(db: Tx, schoolId: string, id: string): Promise<string | undefined> {
  const where = { id, schoolId };
  if (typeOfId(id) === 'Aircraft') return (await db.aircraft.findFirst({ where }))?.tailNumber;
  return (await db.person.findFirst({ where }))?.name;
}

function ownerOf({ actor }: Write): string {
  authorize(actor, 'school.read');
  return actor.personId && !actor.readOnly ? actor.personId : forbid();
}

/** Replaces the owner's earlier link to the same subject. The address is returned once and only its hash is kept. */
export async function createFeed(w: Write, subjectId: string): Promise<{ feed: CalendarFeed; url: string }> {
  const ownerId = ownerOf(w);
  if (!mayFollow(w.actor, subjectId)) forbid();
  if (!(await nameOfSubject(w.tx, w.actor.schoolId, subjectId)))
    refuse('NOT_FOUND', 'subjectId', messages.subjectNotFound);
  const secret = newSecret();
  await w.tx.calendarFeed.deleteMany({ where: { ownerId, subjectId } });
  const feed = await w.tx.calendarFeed.create({
    data: { id: newId('CalendarFeed'), ownerId, subjectId, hash: hashOf(secret), createdAt: w.now },
  });
  w.changed(feed.id);
  return { feed, url: `${w.services.config.publicUrl}/feeds/${secret}.ics` };
}

export async function revokeFeed(w: Write, id: string): Promise<string> {
  const { count } = await w.tx.calendarFeed.deleteMany({ where: { id, ownerId: ownerOf(w) } });
  if (count === 0) refuse('NOT_FOUND', 'id', messages.feedNotFound);
  w.changed(id);
  return id;
}
