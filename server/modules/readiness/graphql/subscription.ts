import { builder } from '../../../graphql/builder';
import type { Context } from '../../../graphql/context';
import { followChanges, openingWith } from '../../../graphql/subscriptions';
import type { Change } from '../../../platform/changes';
import { RequestError } from '../../../platform/errors';
import { addDays, daysBetween, type LocalDate } from '../../../shared/calendar';
import { settingsFrom } from '../../../shared/settings';
import { MAX_BOOKING_DAYS, MAX_SCHEDULE_DAYS, OPEN_STATUSES } from '../../../shared/schedule/bookings';
import { todayIn } from '../../../shared/zoned';
import { assessBookings, type Assessment } from '../assessment';
import { inquiryOf } from '../load';
import { messages } from '../messages';
import { findingsFor, seesReadiness } from '../policy';
import { READINESS_SOURCES } from '../../../shared/readiness';
import { ReadinessRef } from './types';

interface ReadinessChange {
  changed: Assessment[];
  removedIds: string[];
  complete: boolean;
}

const ReadinessChangeRef = builder.objectRef<ReadinessChange>('ReadinessChange').implement({
  description: 'What differs from the previous event.',
  fields: (t) => ({
    changed: t.expose('changed', {
      type: [ReadinessRef],
      description: 'The readiness of each booking that is new or different.',
    }),
    removedIds: t.exposeIDList('removedIds', {
      description: 'Bookings that no longer have a readiness on these days.',
    }),
    complete: t.exposeBoolean('complete', { description: 'True on the first event, which lists every booking.' }),
  }),
});

/** The same for every viewer in the school, so that one load serves them all. */
async function assessRange(context: Context, from: LocalDate, to: LocalDate): Promise<Assessment[]> {
  const { db, schoolId, now } = inquiryOf(context);
  const today = todayIn(context.actor.timeZone, now);
  const first = from > today ? from : today;
  if (first > to) return [];
  const bookings = await db.booking.findMany({
    where: {
      schoolId,
      status: { in: [...OPEN_STATUSES] },
      date: { gte: addDays(first, -MAX_BOOKING_DAYS), lte: to },
      endDate: { gte: first },
    },
  });
  // A socket's actor holds the settings as they were when it opened.
  const settings = settingsFrom((await db.school.findUniqueOrThrow({ where: { id: schoolId } })).settings);
  return (await assessBookings({ db, schoolId, now, settings }, today, bookings)).filter((result) => result !== null);
}

const bearsOnReadiness = (change: Change): boolean =>
  change.bulk || READINESS_SOURCES.some((type) => change.idsOf(type).length > 0);

function follow(context: Context, from: LocalDate, to: LocalDate): AsyncIterableIterator<ReadinessChange> {
  let sent = new Map<string, string>();
  const differences = (assessments: Assessment[]): Omit<ReadinessChange, 'complete'> => {
    const { actor } = context;
    const visible = assessments.filter(({ booking }) => seesReadiness(actor, booking));
    const before = sent;
    sent = new Map(
      visible.map(({ booking, findings, standingStops, enforced }) => [
        booking.id,
        JSON.stringify([findingsFor(actor, findings), standingStops.length, enforced]),
      ]),
    );
    return {
      changed: visible.filter(({ booking }) => before.get(booking.id) !== sent.get(booking.id)),
      removedIds: [...before.keys()].filter((id) => !sent.has(id)),
    };
  };

  const changes = followChanges<ReadinessChange>(context, async (change) => {
    if (!bearsOnReadiness(change)) return null;
    const event = differences(await change.once(`readiness ${from} ${to}`, () => assessRange(context, from, to)));
    return event.changed.length + event.removedIds.length > 0 ? { ...event, complete: false } : null;
  });
  return openingWith(async () => ({ ...differences(await assessRange(context, from, to)), complete: true }), changes);
}

builder.subscriptionField('readinessChanged', (t) =>
  t.field({
    type: ReadinessChangeRef,
    nullable: true,
    access: 'member',
    description:
      'The readiness of the bookings that touch these days (at most 62): all of them at once, and then whichever a booking, log, inspection, squawk, payment, date or setting changes.',
    args: {
      from: t.arg({ type: 'Date', required: true, description: 'The first day.' }),
      to: t.arg({ type: 'Date', required: true, description: 'The last day, included.' }),
    },
    subscribe: (_, { from, to }, context) => {
      if (to < from) throw new RequestError('BAD_USER_INPUT', messages.rangeBackwards);
      if (daysBetween(from, to) >= MAX_SCHEDULE_DAYS) {
        throw new RequestError('LIMIT_EXCEEDED', messages.rangeTooLong, { days: MAX_SCHEDULE_DAYS });
      }
      return follow(context, from, to);
    },
    resolve: (event) => event,
  }),
);
