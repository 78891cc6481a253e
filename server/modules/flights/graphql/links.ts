// What ties a log to the records around it.
import { builder } from '../../../graphql/builder';
import { defineLoader } from '../../../graphql/loaders';
import type { Flight } from '../../../platform/database/client';
import { monthOf } from '../../../shared/calendar';
import { can } from '../../../shared/permissions';
import { formatMeter } from '../../../shared/units';
import { readingsOf, type Readings } from '../../fleet/meters';
import { bookingById, BookingRef } from '../../schedule/graphql/booking';
import { visibleFlights } from '../policy';
import { FlightRef } from './flight';
import { METER_DESCRIPTIONS } from './parts';

const logsByBooking = defineLoader(async ({ services, actor }, ids) => {
  const logs = await services.db.flight.findMany({
    where: { AND: [visibleFlights(actor), { bookingId: { in: ids } }] },
  });
  return new Map(logs.map((log) => [log.bookingId ?? '', log]));
});

const closedMonths = defineLoader(async ({ services, actor }, months) => {
  const closed = await services.db.closedMonth.findMany({ where: { schoolId: actor.schoolId, month: { in: months } } });
  return new Map(closed.map(({ month }) => [month, true]));
});

const PreviousReadingsRef = builder.objectRef<Flight>('PreviousReadings').implement({
  description: 'Where an aircraft’s previous flight left its meters, and nothing else of that flight.',
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'The day of that flight.' }),
    postTach: t.field({
      type: 'Hours',
      description: METER_DESCRIPTIONS.postTach,
      resolve: (flight) => formatMeter(flight.postTach ?? 0),
    }),
    postHobbs: t.field({
      type: 'Hours',
      nullable: true,
      description: METER_DESCRIPTIONS.postHobbs,
      resolve: ({ postHobbs }) => (postHobbs === null ? null : formatMeter(postHobbs)),
    }),
  }),
});

builder.objectField(BookingRef, 'flight', (t) =>
  t.field({
    type: FlightRef,
    nullable: true,
    description: 'Its live log, if it has one that the viewer may see.',
    resolve: (booking, _, context) => logsByBooking.get(context, booking.id),
  }),
);

const PreReadingsRef = builder.objectRef<Readings>('PreReadings').implement({
  description: 'What an aircraft’s meters should read before a flight.',
  fields: (t) => ({
    tachTime: t.field({
      type: 'Hours',
      description: METER_DESCRIPTIONS.preTach,
      resolve: ({ tachTime }) => formatMeter(tachTime),
    }),
    hobbsTime: t.field({
      type: 'Hours',
      nullable: true,
      description: METER_DESCRIPTIONS.preHobbs,
      resolve: ({ hobbsTime }) => (hobbsTime === null ? null : formatMeter(hobbsTime)),
    }),
  }),
});

builder.objectField(BookingRef, 'preReadings', (t) =>
  t.field({
    type: PreReadingsRef,
    nullable: true,
    description:
      'For logging it: the last readings from before it ended, even if the aircraft has flown since. For staff; null once it is completed.',
    resolve: ({ aircraftId, endsAt, status }, _, { services, actor }) =>
      aircraftId && status !== 'COMPLETED' && can(actor, 'fleet.readRecords')
        ? readingsOf(services.db, aircraftId, endsAt)
        : null,
  }),
);

builder.objectFields(FlightRef, (t) => ({
  booking: t.field({
    type: BookingRef,
    nullable: true,
    description: 'The booking that it completed or cancelled. Voiding a log lets go of it.',
    resolve: (flight, _, context) => bookingById.get(context, flight.bookingId),
  }),
  isMonthClosed: t.boolean({
    description: 'Whether its month is closed, so that it cannot change.',
    resolve: async (flight, _, context) => Boolean(await closedMonths.get(context, monthOf(flight.date))),
  }),
  viewerCanEdit: t.boolean({
    description: 'Whether the viewer may edit it now, and so void it or, if it has no files, delete it.',
    resolve: async (flight, _, context) =>
      can(context.actor, 'flights.edit') &&
      !flight.voidedAt &&
      !(await closedMonths.get(context, monthOf(flight.date))),
  }),
  mismatchedWith: t.field({
    type: PreviousReadingsRef,
    nullable: true,
    description: 'On a log with a reading mismatch, the readings that it should have begun at. For staff.',
    resolve: ({ id, aircraftId, startsAt, postTach, readingMismatch }, _, { services, actor }) => {
      if (!readingMismatch || !can(actor, 'fleet.readRecords')) return null;
      const earlier = [{ startsAt: { lt: startsAt } }, { startsAt, postTach: { lte: postTach ?? 0 }, id: { not: id } }];
      return services.db.flight.findFirst({
        where: { aircraftId, voidedAt: null, postTach: { not: null }, OR: earlier },
        orderBy: [{ startsAt: 'desc' }, { postTach: 'desc' }, { id: 'desc' }],
      });
    },
  }),
}));
