import { builder } from '../../graphql/builder';
import { defineMutation, payloadType } from '../../graphql/mutations';
import type { School } from '../../platform/database/client';
import { write } from '../../platform/write';
import { can } from '../../shared/permissions';
import { SchoolRef, SchoolSettingsRef } from './graphql';
import { updateSettings } from './settings';

const PRICES = {
  discoveryPrice: 'The price of a discovery flight.',
  lateArrivalFee: 'Billed to a student who arrives late.',
  lateCancelFee: 'Billed to a student who cancels late.',
  noShowFee: 'Billed to a student who does not come.',
};
const RATES = {
  standbyRate: 'An instructor’s pay per hour of standby.',
  defaultTuitionRate: 'A new student’s price per hour of instruction.',
  defaultRentalRate: 'A new student’s price per hour of aircraft.',
  defaultPayRate: 'A new instructor’s pay per hour.',
  defaultInstructorRentalRate: 'A new instructor’s price per hour of aircraft.',
};
const SWITCHES = {
  investorsReadOnly: 'Investors can change nothing.',
  instructorsRecordTraining: 'Instructors may tick tasks and record endorsements and the solo date.',
  managersNeedMfa: 'Managers must use a second factor to sign in.',
  studentsBookThemselves: 'Students and renters may book and cancel for themselves.',
  hundredHourStopsAllFlights: 'An overdue 100-hour inspection also stops solos, checkrides and rentals.',
  missingDatesCountAsExpired: 'For readiness, a date that was never entered counts as expired.',
};
const LIMITS = {
  selfBookingNoticeHours: 'Hours of notice that a student’s own booking or cancellation needs.',
  selfBookingOpenLimit: 'How many future bookings a student may hold when booking for themselves.',
};

function fieldsFor<Name extends string, Field>(
  descriptions: Record<Name, string>,
  make: (description: string, name: Name) => Field,
): Record<Name, Field> {
  const entries = Object.entries(descriptions) as [Name, string][];
  return Object.fromEntries(entries.map(([name, text]) => [name, make(text, name)])) as Record<Name, Field>;
}

builder.objectFields(SchoolSettingsRef, (t) => ({
  ...fieldsFor(PRICES, (description, name) => t.expose(name, { type: 'Money', description })),
  ...fieldsFor(RATES, (description, name) =>
    t.field({
      type: 'Money',
      nullable: true,
      description: `${description} For admins, managers and investors.`,
      resolve: (settings, _, { actor }) => (can(actor, 'money.readAll') ? settings[name] : null),
    }),
  ),
  ...fieldsFor(SWITCHES, (description, name) => t.exposeBoolean(name, { description })),
  ...fieldsFor(LIMITS, (description, name) => t.exposeInt(name, { description })),
}));

defineMutation('settingsUpdate', {
  description: 'Changes the school’s settings. Logs already saved keep their prices.',
  access: 'school.configure',
  input: builder.inputType('SettingsUpdateInput', {
    description: 'A setting that is left out stays as it is. Null clears a default rate.',
    fields: (t) => ({
      ...fieldsFor({ ...PRICES, ...RATES }, (description) => t.field({ type: 'Money', description })),
      ...fieldsFor(SWITCHES, (description) => t.boolean({ description })),
      ...fieldsFor(LIMITS, (description) => t.int({ description })),
    }),
  }),
  payload: payloadType<{ school: School }>('SchoolPayload', 'The result of a change to the school.', (t) => ({
    school: t.field({
      type: SchoolRef,
      nullable: true,
      description: 'The school as it now is.',
      resolve: ({ school }) => school,
    }),
  })),
  resolve: (input, context) => write(context, async (w) => ({ school: await updateSettings(w, input) })),
});
