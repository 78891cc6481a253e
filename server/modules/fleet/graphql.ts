import { builder } from '../../graphql/builder';
import { byId, defineLoader } from '../../graphql/loaders';
import { defineMutation, IdInput, payloadType } from '../../graphql/mutations';
import { defineNode, NodeRef } from '../../graphql/nodes';
import type { Aircraft } from '../../platform/database/client';
import { join, sql } from '../../platform/database/sql';
import { write } from '../../platform/write';
import { can } from '../../shared/permissions';
import { formatMeter } from '../../shared/units';
import { meterText } from './audit';
import { visibleAircraft } from './policy';
import { createAircraft, isTailNumber, setAircraftArchived, updateAircraft } from './service';

/** The school's aircraft by id. */
export const aircraftById = defineLoader(async ({ services, actor }, ids) => {
  const query = sql`SELECT * FROM "Aircraft" WHERE "schoolId" = ${actor.schoolId} AND "id" IN (${join(ids)})`;
  return byId(actor.approved ? await services.db.readRows<Aircraft>(query) : []);
});

export const AircraftRef = builder.prismaObject('Aircraft', {
  description: 'An aircraft in the school’s fleet.',
  interfaces: [NodeRef],
  fields: (t) => ({
    tailNumber: t.exposeString('tailNumber', { description: 'Its registration, such as N101.' }),
    model: t.exposeString('model', { nullable: true, description: 'Its make and model, such as C172.' }),
    isArchived: t.boolean({
      description: 'Whether it has left the fleet.',
      resolve: (aircraft) => aircraft.archivedAt !== null,
    }),
    tachTime: t.field({
      type: 'Hours',
      description: 'The tach now: the latest by time among logs and manual readings.',
      resolve: (aircraft) => formatMeter(aircraft.tachTime),
    }),
    hobbsTime: t.field({
      type: 'Hours',
      nullable: true,
      description: 'The Hobbs now; null if it was never read.',
      resolve: (aircraft) => meterText(aircraft.hobbsTime),
    }),
    rate: t.field({
      type: 'Money',
      nullable: true,
      description: 'The school’s cost per hour. Null until set, and for instructors and students.',
      resolve: (aircraft, _, { actor }) => (can(actor, 'reports.read') ? aircraft.rate : null),
    }),
    surcharge: t.expose('surcharge', {
      type: 'Money',
      description: 'What it adds to a payer’s rental rate, per hour.',
    }),
  }),
});

defineNode('Aircraft', (id, context) => aircraftById.get(context, id));

builder.queryFields((t) => ({
  fleet: t.prismaField({
    type: ['Aircraft'],
    nullable: true,
    access: 'member',
    description: 'The school’s aircraft, by tail number.',
    args: { archived: t.arg.boolean({ description: 'List the archived aircraft instead.' }) },
    resolve: (query, _, { archived }, { services, actor }) =>
      services.db.aircraft.findMany({
        ...query,
        where: { ...visibleAircraft(actor), archivedAt: archived ? { not: null } : null },
        orderBy: { tailNumber: 'asc' },
      }),
  }),
  aircraft: t.prismaField({
    type: 'Aircraft',
    nullable: true,
    access: 'member',
    description: 'One aircraft, archived or not.',
    args: { tailNumber: t.arg.string({ required: true, description: 'Its registration, in either case.' }) },
    resolve: (query, _, args, { services, actor }) => {
      const tailNumber = args.tailNumber.trim().toUpperCase();
      if (!isTailNumber(tailNumber)) return null;
      return services.db.aircraft.findFirst({ ...query, where: { ...visibleAircraft(actor), tailNumber } });
    },
  }),
}));

export const AircraftPayload = payloadType<{ aircraft: Aircraft }>(
  'AircraftPayload',
  'The result of a change to an aircraft.',
  (t) => ({
    aircraft: t.field({
      type: AircraftRef,
      nullable: true,
      description: 'The aircraft as it now is.',
      resolve: (payload) => payload.aircraft,
    }),
  }),
);

defineMutation('aircraftCreate', {
  description: 'Adds an aircraft with the six standard maintenance items.',
  access: 'fleet.manage',
  input: builder.inputType('AircraftCreateInput', {
    description: 'A new aircraft and its opening reading.',
    fields: (t) => ({
      tailNumber: t.string({ required: true, description: 'Its registration, unique in the school.' }),
      model: t.string({ description: 'Its make and model. Endorsements and checkouts are matched against it.' }),
      rate: t.field({ type: 'Money', description: 'The school’s cost per hour. Needs an admin.' }),
      surcharge: t.field({ type: 'Money', description: 'Added to a payer’s rental rate, per hour. Needs an admin.' }),
      tachTime: t.field({ type: 'Hours', required: true, description: 'The opening tach reading.' }),
      hobbsTime: t.field({ type: 'Hours', description: 'The opening Hobbs reading.' }),
      date: t.field({
        type: 'Date',
        description: 'The day of that reading. Without a date or time it is earlier than every log.',
      }),
      time: t.field({ type: 'LocalTime', description: 'The time of that reading.' }),
    }),
  }),
  payload: AircraftPayload,
  resolve: (input, context) => write(context, async (w) => ({ aircraft: await createAircraft(w, input) })),
});

defineMutation('aircraftUpdate', {
  description: 'Edits an aircraft. Existing logs keep their amounts.',
  access: 'fleet.manage',
  input: builder.inputType('AircraftUpdateInput', {
    description: 'Omitted fields stay as they are; null clears one.',
    fields: (t) => ({
      id: t.id({ required: true, description: 'The aircraft.' }),
      tailNumber: t.string({ description: 'A new registration.' }),
      model: t.string({ description: 'Its make and model.' }),
      rate: t.field({ type: 'Money', description: 'The school’s cost per hour. Needs an admin.' }),
      surcharge: t.field({ type: 'Money', description: 'Added to a payer’s rental rate, per hour. Needs an admin.' }),
    }),
  }),
  payload: AircraftPayload,
  resolve: (input, context) => write(context, async (w) => ({ aircraft: await updateAircraft(w, input) })),
});

defineMutation('aircraftArchive', {
  description: 'Takes an aircraft out of the fleet and keeps its history. Refused while it has future bookings.',
  access: 'fleet.manage',
  input: IdInput,
  payload: AircraftPayload,
  resolve: (input, context) => write(context, async (w) => ({ aircraft: await setAircraftArchived(w, input, true) })),
});

defineMutation('aircraftUnarchive', {
  description: 'Returns an archived aircraft to the fleet.',
  access: 'fleet.manage',
  input: IdInput,
  payload: AircraftPayload,
  resolve: (input, context) => write(context, async (w) => ({ aircraft: await setAircraftArchived(w, input, false) })),
});
