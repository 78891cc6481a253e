import { builder } from '../../../graphql/builder';
import { ActivityTypeEnum } from '../../../graphql/enums';
import { isLocalDate, isLocalTime, daysBetween } from '../../../shared/calendar';
import { can } from '../../../shared/permissions';
import { MAX_BOOKING_DAYS, partiesFor } from '../../../shared/schedule/bookings';
import { boundaryOf, todayIn } from '../../../shared/zoned';
import { assessBookings } from '../assessment';
import { flyerIdOf, inquiryOf } from '../load';
import { ReadinessRef } from './types';

const PreviewInput = builder.inputType('ReadinessPreviewInput', {
  description: 'A booking as a form holds it. Whoever is not yet chosen is not checked.',
  fields: (t) => ({
    bookingId: t.id({ description: 'The booking being edited, so that its hours are not counted twice.' }),
    type: t.field({ type: ActivityTypeEnum, required: true, description: 'What it is for.' }),
    date: t.field({ type: 'Date', required: true, description: 'The day it starts.' }),
    startTime: t.field({ type: 'LocalTime', required: true, description: 'When it starts.' }),
    endDate: t.field({ type: 'Date', description: 'The day it ends, if later.' }),
    endTime: t.field({ type: 'LocalTime', required: true, description: 'When it ends.' }),
    aircraftId: t.id({ description: 'The aircraft.' }),
    instructorId: t.id({ description: 'The instructor.' }),
    studentId: t.id({ description: 'The student.' }),
    pilotId: t.id({ description: 'The pilot who rents or is checked out.' }),
  }),
});

builder.queryField('readinessPreview', (t) =>
  t.field({
    type: ReadinessRef,
    nullable: true,
    access: 'member',
    description:
      'The readiness that a booking would have. Null for times that are past or make no booking, and for a student who asks about someone else.',
    args: { input: t.arg({ type: PreviewInput, required: true, description: 'The booking to check.' }) },
    resolve: async (_, { input }, context) => {
      const { actor } = context;
      const { type, date, startTime, endTime } = input;
      const endDate = input.endDate ?? date;
      if (![date, endDate].every(isLocalDate) || ![startTime, endTime].every(isLocalTime)) return null;
      const [startsAt, endsAt] = [
        boundaryOf(date, startTime, actor.timeZone),
        boundaryOf(endDate, endTime, actor.timeZone),
      ];
      if (endsAt <= startsAt || daysBetween(date, endDate) > MAX_BOOKING_DAYS) return null;

      const candidate = {
        ...partiesFor(type, input),
        id: input.bookingId ?? '',
        type,
        date,
        startTime,
        endDate,
        startsAt,
        endsAt,
      };
      if (!can(actor, 'schedule.readAll') && flyerIdOf(candidate) !== actor.personId) return null;
      const inquiry = inquiryOf(context);
      return (await assessBookings(inquiry, todayIn(actor.timeZone, inquiry.now), [candidate]))[0];
    },
  }),
);
