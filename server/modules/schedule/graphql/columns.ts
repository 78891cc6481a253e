import { ownColumns, type ColumnMap } from '../../../graphql/selection';
import type { Booking } from '../../../platform/database/client';

export const BOOKING_PEOPLE = ['instructor', 'student', 'pilot', 'cancelledBy'] as const;

export const BOOKING_COLUMNS: ColumnMap<Booking> = {
  // What it takes to place a booking in a range, and to decide who sees it.
  always: [
    'id',
    'schoolId',
    'type',
    'status',
    'date',
    'endDate',
    'endTime',
    'aircraftId',
    'instructorId',
    'studentId',
    'pilotId',
  ],
  byField: {
    ...ownColumns('type', 'status', 'date', 'startTime', 'endDate', 'endTime', 'startsAt', 'endsAt', 'releasedAt'),
    ...ownColumns('version', 'guestName', 'note', 'seriesId', 'cancelReason', 'cancelledAt'),
    ...{ aircraft: [], instructor: [], student: [], pilot: [], readiness: [], flight: [] },
    ...{ viewerCanEdit: [], viewerCanDelete: [], viewerCanLog: [], viewerCanCancel: ['startsAt'] },
    cancelledBy: ['cancelledById'],
  },
};
