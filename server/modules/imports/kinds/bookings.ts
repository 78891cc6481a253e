import type { Booking } from '../../../platform/database/client';
import { addDays } from '../../../shared/calendar';
import { bookingStatusLabels, cancelReasonLabels } from '../../../shared/labels';
import { boundaryOf } from '../../../shared/zoned';
import { BookingBatch, draftBooking } from '../../schedule/batch';
import { choice, column, moment, text, time, type CellType, type Values } from '../columns';
import { Directory } from '../directory';
import { defineImporter } from '../importer';
import { exportedId, Presence, signatureOf } from '../presence';
import type { Moment } from '../reading/dates';
import { crewColumns, crewColumnsFor, crewOf } from './crew';

const status = choice(bookingStatusLabels, {
  SCHEDULED: 'Reserved|Confirmed|Booked|Open',
  COMPLETED: 'Complete|Checked In|Closed',
  CANCELLED: 'Canceled|No Show',
});

/** A time, or a date and time. */
const clock: CellType<Partial<Moment>> = {
  family: 'date',
  read: (cell, conventions) =>
    /\d{5}\.\d|\d[-/.]\w+[-/.]\d|\d{4}\D.*\d:\d/.test(String(cell))
      ? moment.read(cell, conventions)
      : { time: time.read(cell, conventions) },
};

const END_OF_DAY = '24:00';
const endClock: CellType<Partial<Moment>> = {
  family: 'date',
  read: (cell, conventions) =>
    /^24:?00(:00)?$/.test(String(cell)) ? { time: END_OF_DAY } : clock.read(cell, conventions),
};

export const bookingColumns = {
  date: column(moment, 'Date', '日期', 'Start Date|Depart Date'),
  startTime: column(clock, 'Start Time', '开始时间', 'Start|From|Time'),
  endDate: column(moment, 'End Date', '结束日期', 'Return Date'),
  endTime: column(endClock, 'End Time', '结束时间', 'End|To|Until'),
  ...crewColumns,
  status: column(status, 'Status', '状态'),
  note: column(text, 'Note', '备注', 'Notes|Public Notes|Comments|Description'),
  cancelReason: column(choice(cancelReasonLabels), 'Cancel Reason', '取消原因'),
  cancelledAt: column(moment, 'Cancelled At', '取消时间'),
  releasedAt: column(moment, 'Released At', '提前结束时间'),
  seriesId: column(text, 'Series', '重复系列'),
  id: column(text, 'ID', '编号'),
};

const IDENTITY = [
  'date',
  'startTime',
  'endDate',
  'endTime',
  'type',
  'aircraftId',
  'instructorId',
  'studentId',
  'pilotId',
  'guestName',
] as const;
const signatureFor = (booking: Pick<Booking, (typeof IDENTITY)[number]>): string =>
  signatureOf(IDENTITY.map((name) => booking[name]));

function spanOf(values: Values<typeof bookingColumns>): object {
  const date = values.date?.date ?? values.startTime?.date;
  const endDate = values.endDate?.date ?? values.endTime?.date;
  const endTime = values.endTime?.time ?? values.endDate?.time;
  const end =
    date && endTime === END_OF_DAY ? { endDate: addDays(endDate ?? date, 1), endTime: '00:00' } : { endDate, endTime };
  return { date, startTime: values.startTime?.time ?? values.date?.time, ...end };
}

export const bookings = defineImporter({
  columns: bookingColumns,
  required: [
    ['date', 'startTime'],
    ['endTime', 'endDate'],
  ],
  columnsFor: { ...crewColumnsFor, startTime: ['startTime', 'date'], endTime: ['endTime', 'endDate'] },
  example: {
    date: '2027-03-15',
    startTime: '09:00',
    endTime: '11:00',
    endDate: '',
    type: 'training',
    aircraft: 'N0SAMPLE',
    instructor: 'Sample Instructor',
    student: 'Sample Student',
    pilot: '',
    guestName: '',
    status: 'scheduled',
    note: '',
  },

  async run({ w, eachRow, batchFor }) {
    const directory = await Directory.of(w);
    const existing = await w.tx.booking.findMany({ where: { schoolId: w.actor.schoolId } });
    const presence = await Presence.of(
      w,
      'Booking',
      existing.map((booking) => ({ id: booking.id, signature: signatureFor(booking) })),
    );
    const batch = new BookingBatch(w, directory, existing);
    const instantAt = (at: Moment | undefined): Date | undefined =>
      at && boundaryOf(at.date, at.time ?? '00:00', w.actor.timeZone);
    const accepted = batchFor<{ id: string; booking: Booking; signature: string; sourceId?: string }>(async (rows) => {
      await batch.save(rows.map(({ booking }) => booking));
      await presence.remember(rows);
    });

    await eachRow(async ({ values }) => {
      const draft = draftBooking(w, {
        ...values,
        ...crewOf(values, directory),
        ...spanOf(values),
        cancelledAt: instantAt(values.cancelledAt),
        releasedAt: instantAt(values.releasedAt),
      });
      const [signature, sourceId] = [signatureFor(draft), exportedId('Booking', values.id)];
      if (presence.claim(signature, sourceId)) return 'skipped';
      const booking = await batch.admit(draft, { restored: sourceId !== undefined });
      accepted.push({ id: booking.id, booking, signature, sourceId });
      return 'added';
    });
  },
});
