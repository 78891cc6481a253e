import type { GraphQLResolveInfo } from 'graphql';
import { builder } from '../../../graphql/builder';
import { connectionType, pageArguments, paginate } from '../../../graphql/connections';
import type { Context } from '../../../graphql/context';
import { ActivityTypeEnum, BookingStatusEnum } from '../../../graphql/enums';
import { inTurn } from '../../../graphql/pacing';
import { asksFor, columnsAskedFor } from '../../../graphql/selection';
import type { Actor } from '../../../platform/actor';
import type { Booking, Prisma } from '../../../platform/database/client';
import { parse } from '../../../platform/validation';
import { addDays } from '../../../shared/calendar';
import { can } from '../../../shared/permissions';
import { MAX_BOOKING_DAYS } from '../../../shared/schedule/bookings';
import { aircraftById } from '../../fleet/graphql';
import { preloadPeople } from '../../people/graphql';
import { findFreeSlots, SEARCH_DAYS, slotSearch, type FreeSlot } from '../freeSlots';
import { seesBooking } from '../policy';
import { assertDays, blockedPeriodsOf, bookingsTouching, loadRoster, type Days, type Roster } from '../read';
import { BookingRef } from './booking';
import { BOOKING_COLUMNS, BOOKING_PEOPLE } from './columns';
import { BlockedPeriodRef, PeriodRef, ResourceRef } from './resource';
import { todayOf } from './today';

interface Schedule extends Days {
  revision: number;
  roster?: Promise<Roster>;
}

export async function revisionOf({ services, actor }: Context): Promise<number> {
  return (await services.db.school.findUniqueOrThrow({ where: { id: actor.schoolId }, select: { changeSeq: true } }))
    .changeSeq;
}

const rosterOf = (schedule: Schedule, context: Context): Promise<Roster> =>
  (schedule.roster ??= loadRoster(context.services.db, context.actor.schoolId, todayOf(context)));

async function bookingsOf(days: Days, context: Context, info: GraphQLResolveInfo): Promise<Booking[]> {
  const { services, actor } = context;
  const all = await bookingsTouching(services.db, actor.schoolId, days, columnsAskedFor(info, BOOKING_COLUMNS));
  const bookings = all.filter((booking) => seesBooking(actor, booking));
  const aircraftIds = bookings.map(({ aircraftId }) => aircraftId);
  await Promise.all([
    preloadPeople(context, info, { rows: bookings, fields: BOOKING_PEOPLE, paths: [[]] }),
    aircraftById.preload(context, aircraftIds),
  ]);
  return bookings;
}

const ScheduleRef = builder.objectRef<Schedule>('Schedule').implement({
  description: 'Everything that touches a range of days.',
  fields: (t) => ({
    revision: t.exposeInt('revision', {
      description: 'How many writes the school had seen before this was read. Pass it to `scheduleChanged` as `since`.',
    }),
    bookings: t.field({
      type: [BookingRef],
      description: 'The bookings, cancelled ones included, in order of time.',
      resolve: (days, _, context, info) => inTurn(context, () => bookingsOf(days, context, info)),
    }),
    resources: t.field({
      type: [ResourceRef],
      description: 'The aircraft and then the instructors that are on the schedule, by name.',
      resolve: async (schedule, _, context) => (await rosterOf(schedule, context)).resources,
    }),
    blockedPeriods: t.field({
      type: [BlockedPeriodRef],
      description: 'When those are unavailable.',
      resolve: async (schedule, _, context) => blockedPeriodsOf(await rosterOf(schedule, context), schedule),
    }),
  }),
});

builder.queryField('schedule', (t) =>
  t.field({
    type: ScheduleRef,
    nullable: true,
    access: 'school.read',
    description: 'Everything that touches these days, both included; at most 62.',
    args: {
      from: t.arg({ type: 'Date', required: true, description: 'The first day.' }),
      to: t.arg({ type: 'Date', required: true, description: 'The last day.' }),
    },
    resolve: async (_, days, context, info) => {
      assertDays(days);
      // Read before the bookings, so that a write in between is heard of twice and never missed.
      return { ...days, revision: asksFor(info, 'revision') ? await revisionOf(context) : 0 };
    },
  }),
);

const BookingFilter = builder.inputType('BookingFilter', {
  description: 'Every condition given must hold.',
  fields: (t) => ({
    from: t.field({ type: 'Date', description: 'Ends on this day or later.' }),
    to: t.field({ type: 'Date', description: 'Starts on this day or earlier.' }),
    personId: t.id({ description: 'Has this person as its instructor, student or pilot.' }),
    aircraftId: t.id({ description: 'Uses this aircraft.' }),
    statuses: t.field({ type: [BookingStatusEnum], description: 'Has one of these statuses.' }),
    types: t.field({ type: [ActivityTypeEnum], description: 'Is of one of these types.' }),
  }),
});

const BookingOrderEnum = builder.enumType('BookingOrder', {
  description: 'How a list of bookings is sorted.',
  values: {
    EARLIEST_FIRST: { description: 'By start, the earliest first.' },
    LATEST_FIRST: { description: 'By start, the latest first.' },
  },
});

const naming = (id: string | null): Prisma.BookingWhereInput => ({
  OR: [{ instructorId: id }, { studentId: id }, { pilotId: id }],
});

const seenInFull = (actor: Actor): Prisma.BookingWhereInput => ({
  schoolId: actor.schoolId,
  ...(can(actor, 'schedule.readAll') ? {} : naming(actor.personId)),
});

const BookingConnection = connectionType(BookingRef);

builder.queryField('bookings', (t) =>
  t.field({
    type: BookingConnection,
    nullable: true,
    access: 'school.read',
    description: 'Bookings of any date, earliest first. A student gets only their own.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: BookingFilter, description: 'Which bookings.' }),
      orderBy: t.arg({ type: BookingOrderEnum, description: 'Earliest first unless given.' }),
    },
    resolve: (_, { filter, orderBy, ...page }, { services: { db }, actor }) => {
      const where: Prisma.BookingWhereInput = {
        AND: [seenInFull(actor), filter?.personId ? naming(filter.personId) : {}],
        endDate: { gte: filter?.from ?? undefined },
        // The lower bound follows from the one above, and lets an index skip the past.
        date: { gte: filter?.from ? addDays(filter.from, -MAX_BOOKING_DAYS) : undefined, lte: filter?.to ?? undefined },
        aircraftId: filter?.aircraftId ?? undefined,
        status: { in: filter?.statuses ?? undefined },
        type: { in: filter?.types ?? undefined },
      };
      const order = orderBy === 'LATEST_FIRST' ? 'desc' : 'asc';
      return paginate(page, {
        find: (window) => db.booking.findMany({ ...window, where, orderBy: [{ startsAt: order }, { id: order }] }),
        count: () => db.booking.count({ where }),
      });
    },
  }),
);

const FreeSlotRef = builder.objectRef<FreeSlot>('FreeSlot').implement({
  description: 'A time at which a student, an instructor and an aircraft are all free.',
  interfaces: [PeriodRef],
  fields: (t) => ({
    aircraft: t.expose('aircraft', { type: ResourceRef, description: 'The aircraft that is free.' }),
    instructor: t.expose('instructor', { type: ResourceRef, description: 'The instructor who is free.' }),
  }),
});

builder.queryField('freeSlots', (t) =>
  t.field({
    type: [FreeSlotRef],
    nullable: true,
    access: 'school.read',
    description: `The next times for a lesson, on the half hour between 07:00 and 23:00, over ${SEARCH_DAYS} days. A student may ask only for themselves.`,
    args: {
      studentId: t.arg.id({ required: true, description: 'Who the lesson is for.' }),
      minutes: t.arg.int({ required: true, description: 'Its length in minutes, from 15 to 960.' }),
      instructorId: t.arg.id({ description: 'Any instructor unless given; the student’s latest is preferred.' }),
      aircraftId: t.arg.id({ description: 'Any aircraft unless given; the student’s latest is preferred.' }),
      from: t.arg({ type: 'Date', description: 'The first day to look at; today unless given.' }),
      first: t.arg.int({ description: 'How many to return: 12 unless given, and at most 50.' }),
    },
    resolve: (_, args, { services, actor }) =>
      findFreeSlots(services.db, actor, services.clock.now(), parse(slotSearch, args)),
  }),
);
