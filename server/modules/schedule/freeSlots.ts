import { z } from 'zod';
import { forbid, type Actor } from '../../platform/actor';
import type { Tx } from '../../platform/database/client';
import { field } from '../../platform/validation';
import { addDays, datesBetween, type LocalDate } from '../../shared/calendar';
import { can } from '../../shared/permissions';
import { OPENING_HOURS, SLOT_MINUTES } from '../../shared/schedule/bookings';
import { overlaps, periodOf, spanOf, wallMinute, type Period, type Span } from '../../shared/schedule/spans';
import { blockedPeriods } from '../../shared/schedule/unavailability';
import { boundaryOf, wallClockAt } from '../../shared/zoned';
import { listResources, type Resource } from '../availability/resources';
import { currentRules } from '../availability/rules';
import { assertBookable } from './parties';

export const SEARCH_DAYS = 28;

export const slotSearch = z.object({
  studentId: field.id,
  minutes: z
    .number()
    .int()
    .min(15)
    .max(OPENING_HOURS.end - OPENING_HOURS.start),
  instructorId: field.id.nullish(),
  aircraftId: field.id.nullish(),
  from: field.date.nullish(),
  first: z.number().int().min(1).max(50).nullish(),
});

export interface FreeSlot extends Period {
  aircraft: Resource;
  instructor: Resource;
}

/** What each of these aircraft and people is booked or unavailable for, on the wall clock. */
async function busySpans(
  db: Tx,
  actor: Actor,
  ids: string[],
  from: LocalDate,
  to: LocalDate,
): Promise<Map<string, Span[]>> {
  const busy = new Map<string, Span[]>(ids.map((id) => [id, []]));
  const midnight = (date: LocalDate): Date => boundaryOf(date, '00:00', actor.timeZone);
  const holds = await db.hold.findMany({
    where: { resourceId: { in: ids }, endsAt: { gt: midnight(from) }, startsAt: { lt: midnight(addDays(to, 1)) } },
    include: { booking: true },
  });
  for (const { resourceId, booking } of holds) {
    const released = booking.releasedAt && wallClockAt(booking.releasedAt, actor.timeZone);
    const held = released ? { ...booking, endDate: released.date, endTime: released.time } : booking;
    busy.get(resourceId)?.push(spanOf(held));
  }
  for (const rule of await currentRules(db, actor.schoolId, from, ids)) {
    busy.get(rule.resourceId)?.push(...blockedPeriods(rule, from, to).map(spanOf));
  }
  return busy;
}

/** Times that do not overlap one another. Left a choice, it prefers the student's latest instructor and aircraft, and passes over a grounded one. */
export async function findFreeSlots(
  db: Tx,
  actor: Actor,
  now: Date,
  search: z.output<typeof slotSearch>,
): Promise<FreeSlot[]> {
  const { studentId, minutes, instructorId = null, aircraftId = null } = search;
  const forSelf = !can(actor, 'schedule.readAll');
  if (forSelf && studentId !== actor.personId) forbid();
  await assertBookable(db, actor.schoolId, { studentId, instructorId, aircraftId, pilotId: null, guestName: null });

  const noticeMs = forSelf ? actor.settings.selfBookingNoticeHours * 3_600_000 : 0;
  const earliest = wallClockAt(new Date(now.getTime() + noticeMs), actor.timeZone);
  const from = search.from && search.from > earliest.date ? search.from : earliest.date;
  const to = addDays(from, SEARCH_DAYS - 1);

  const latest = await db.booking.findFirst({ where: { studentId, type: 'TRAINING' }, orderBy: { startsAt: 'desc' } });
  const isUsual = ({ id }: Resource): number => Number(id === latest?.aircraftId || id === latest?.instructorId);
  const groundings = aircraftId
    ? []
    : await db.squawk.findMany({ where: { schoolId: actor.schoolId, status: 'GROUNDED' } });
  const resources = (await listResources(db, actor.schoolId))
    .filter(({ id }) => !groundings.some((squawk) => squawk.aircraftId === id))
    .filter(
      ({ id, kind, onSchedule }) => onSchedule && id === ((kind === 'AIRCRAFT' ? aircraftId : instructorId) ?? id),
    )
    .sort((a, b) => isUsual(b) - isUsual(a));
  const busy = await busySpans(db, actor, [studentId, ...resources.map(({ id }) => id)], from, to);

  const slots: FreeSlot[] = [];
  let notBefore = wallMinute(earliest.date, earliest.time) + 1;
  for (const midnight of datesBetween(from, to).map((date) => wallMinute(date))) {
    for (let minute = OPENING_HOURS.start; minute + minutes <= OPENING_HOURS.end; minute += SLOT_MINUTES) {
      const span = { start: midnight + minute, end: midnight + minute + minutes };
      const isFree = (id: string): boolean => !busy.get(id)?.some((other) => overlaps(other, span));
      if (span.start < notBefore || !isFree(studentId)) continue;
      const aircraft = resources.find(({ id, kind }) => kind === 'AIRCRAFT' && isFree(id));
      const instructor = resources.find(({ id, kind }) => kind === 'INSTRUCTOR' && isFree(id));
      if (!aircraft || !instructor) continue;
      slots.push({ ...periodOf(span), aircraft, instructor });
      if (slots.length === (search.first ?? 12)) return slots;
      notBefore = span.end;
    }
  }
  return slots;
}
