// The limits on students and renters who book for themselves.
import { forbid, type Actor } from '../../platform/actor';
import type { Tx } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import { OPEN_STATUSES, selfBookableTypes, type Parties } from '../../shared/schedule/bookings';
import type { ActivityType } from '../../shared/vocabulary';
import { messages } from './messages';
import type { Occurrence } from './obstacles';
import { givesNotice } from './policy';

export async function assertBooksOnlySelf(
  db: Tx,
  actor: Actor,
  booking: Parties & { type: ActivityType },
): Promise<void> {
  if (!actor.personId || (booking.studentId ?? booking.pilotId) !== actor.personId) forbid();
  const { isPilot } = await db.person.findUniqueOrThrow({ where: { id: actor.personId } });
  if (!selfBookableTypes(isPilot).includes(booking.type)) refuse('INVALID', 'type', messages.selfType);
}

export async function assertWithinOwnLimits(db: Tx, actor: Actor, wanted: Occurrence[], now: Date): Promise<void> {
  const { selfBookingNoticeHours: hours, selfBookingOpenLimit: limit } = actor.settings;
  if (wanted.some(({ startsAt }) => !givesNotice(actor, startsAt, now))) {
    refuse('INVALID', 'startTime', messages.selfNotice, { hours });
  }
  const open = await db.booking.count({
    where: {
      OR: [{ studentId: actor.personId }, { pilotId: actor.personId }],
      status: { in: [...OPEN_STATUSES] },
      endsAt: { gt: now },
    },
  });
  if (open + wanted.length > limit) refuse('INVALID', 'date', messages.selfLimit, { limit });
}
