import { z } from 'zod';
import { authorize, forbid } from '../../platform/actor';
import type { Booking, Prisma } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { heldResources, OPEN_STATUSES } from '../../shared/schedule/bookings';
import {
  blockOver,
  FULL_DAY,
  MAX_RULES_PER_RESOURCE,
  UNAVAILABILITY_TYPES,
  type RuleTimes,
} from '../../shared/schedule/unavailability';
import { WEEKDAYS } from '../../shared/vocabulary';
import { messages } from './messages';
import { canEditAvailability, findResource, type Resource } from './resources';
import { asRule, currentRules, type Rule } from './rules';

const ruleInput = z.object({
  resourceId: field.id,
  type: z.enum(UNAVAILABILITY_TYPES),
  days: z.array(z.enum(WEEKDAYS)).max(7).nullish(),
  startDate: field.date.nullish(),
  endDate: field.date.nullish(),
  fullDay: z.boolean().nullish(),
  startTime: field.time.nullish(),
  endTime: field.time.nullish(),
  note: field.text(200).nullish(),
});

const listingInput = z.object({ id: field.id, onSchedule: z.boolean() });

function timesOf(input: z.output<typeof ruleInput>, today: string): RuleTimes {
  const { type, startDate = null, endDate = null } = input;
  const { startTime, endTime } = input.fullDay ? FULL_DAY : input;
  if (!startTime || !endTime) refuse('REQUIRED', startTime ? 'endTime' : 'startTime', messages.timeRequired);
  const days = type === 'RECURRING' ? WEEKDAYS.filter((day) => input.days?.includes(day)) : [];
  if (type === 'RECURRING' && days.length === 0) refuse('REQUIRED', 'days', messages.daysRequired);
  if (type === 'ONE_TIME' && !(startDate && endDate)) {
    refuse('REQUIRED', startDate ? 'endDate' : 'startDate', messages.dateRequired);
  }
  if (startDate && endDate && endDate < startDate) refuse('INVALID', 'endDate', messages.endBeforeStart);
  const withinOneDay = type === 'RECURRING' || startDate === endDate;
  if (withinOneDay && endTime <= startTime) refuse('INVALID', 'endTime', messages.endBeforeStart);
  if (endDate && endDate < today) refuse('INVALID', 'endDate', messages.alreadyOver);
  return { type, days, startDate, endDate, startTime, endTime };
}

async function requireEditable(w: Write, id: string, inputField: string): Promise<Resource> {
  const resource = await findResource(w.tx, w.actor.schoolId, id);
  if (!resource) refuse('NOT_FOUND', inputField, messages.resourceNotFound);
  if (!canEditAvailability(w.actor, id)) forbid();
  return resource;
}

const futureBookingsOf = (w: Write, id: string): Prisma.BookingWhereInput => ({
  OR: [{ aircraftId: id }, { instructorId: id }, { pilotId: id }],
  status: { in: [...OPEN_STATUSES] },
  endsAt: { gt: w.now },
});

export interface AddedRule {
  rule: Rule;
  resource: Resource;
  /** Bookings that the rule covers. They stay as they are. */
  overlappingBookings: Booking[];
}

export async function addRule(w: Write, raw: unknown): Promise<AddedRule> {
  authorize(w.actor, 'availability.editOwn');
  const input = parse(ruleInput, raw);
  const resource = await requireEditable(w, input.resourceId, 'resourceId');
  const times = timesOf(input, w.today);
  const { schoolId } = w.actor;
  if ((await currentRules(w.tx, schoolId, w.today, [resource.id])).length >= MAX_RULES_PER_RESOURCE) {
    refuse('INVALID', 'resourceId', messages.tooManyRules, { limit: MAX_RULES_PER_RESOURCE });
  }
  const identity = { id: newId('UnavailabilityRule'), schoolId, resourceId: resource.id };
  const data = { ...identity, ...times, days: [...times.days], note: input.note || null };
  const rule = asRule(await w.tx.unavailabilityRule.create({ data }));
  w.changed(rule.id);

  const future = await w.tx.booking.findMany({ where: futureBookingsOf(w, resource.id), orderBy: { startsAt: 'asc' } });
  const overlappingBookings = future.filter(
    (booking) => heldResources(booking).some(({ id }) => id === resource.id) && blockOver(rule, booking),
  );
  return { rule, resource, overlappingBookings };
}

export async function deleteRule(w: Write, id: string): Promise<Resource> {
  authorize(w.actor, 'availability.editOwn');
  const rule = await w.tx.unavailabilityRule.findFirst({ where: { id, schoolId: w.actor.schoolId } });
  if (!rule) refuse('NOT_FOUND', 'id', messages.ruleNotFound);
  const resource = await requireEditable(w, rule.resourceId, 'id');
  await w.tx.unavailabilityRule.delete({ where: { id } });
  w.changed(id);
  return resource;
}

export async function setOnSchedule(w: Write, raw: unknown): Promise<Resource> {
  authorize(w.actor, 'availability.editOwn');
  const { id, onSchedule } = parse(listingInput, raw);
  const resource = await requireEditable(w, id, 'id');
  const asResource = { ...futureBookingsOf(w, id), OR: [{ aircraftId: id }, { instructorId: id }] };
  const count = onSchedule ? 0 : await w.tx.booking.count({ where: asResource });
  if (count > 0) refuse('CONFLICT', 'id', messages.hasFutureBookings, { name: resource.name, count });
  const change = { where: { id }, data: { onSchedule } };
  await (resource.kind === 'AIRCRAFT' ? w.tx.aircraft.update(change) : w.tx.person.update(change));
  w.changed(id);
  return { ...resource, onSchedule };
}
