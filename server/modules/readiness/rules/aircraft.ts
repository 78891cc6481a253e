import type { ActivityType } from '../../../shared/vocabulary';
import type { AircraftFacts, Finding, MaintenanceFacts, Situation, Slot } from './facts';
import { firstToPass, flightsAhead, turnsTheMeters } from './hours';

type AircraftFinding = Omit<Finding, 'subject'>;

const FOR_HIRE: readonly ActivityType[] = ['TRAINING', 'DISCOVERY', 'CHECKOUT'];
const FOR_HIRE_BY_SETTING: readonly ActivityType[] = ['SOLO', 'CHECKRIDE', 'RENTAL'];

const needsHundredHour = ({ slot, settings }: Situation): boolean =>
  FOR_HIRE.includes(slot.type) || (settings.hundredHourStopsAllFlights && FOR_HIRE_BY_SETTING.includes(slot.type));

const isMissing = (item: MaintenanceFacts): boolean => item.nextDueDate === null && item.nextDueTach === null;
const namesOf = (items: MaintenanceFacts[]): Finding['items'] => items.map(({ kind, name }) => ({ kind, name }));

function isOverdue(item: MaintenanceFacts, aircraft: AircraftFacts, slot: Slot): boolean {
  return (
    (item.nextDueDate !== null && item.nextDueDate < slot.date) ||
    (item.nextDueTach !== null && item.nextDueTach < aircraft.tachTime)
  );
}

function annual(aircraft: AircraftFacts, { slot }: Situation): AircraftFinding[] {
  const due = aircraft.items.find((item) => item.kind === 'ANNUAL')?.nextDueDate;
  return due && due < slot.date ? [{ code: 'ANNUAL_EXPIRED', level: 'STOP', date: due }] : [];
}

function hundredHour(aircraft: AircraftFacts, situation: Situation): AircraftFinding[] {
  const { slot, now } = situation;
  const due = aircraft.items.find((item) => item.kind === 'HUNDRED_HOUR')?.nextDueTach ?? null;
  if (due === null) return [];
  const left = due - aircraft.tachTime;
  if (left < 0) {
    return [{ code: 'HUNDRED_HOUR_OVERDUE', level: needsHundredHour(situation) ? 'STOP' : 'WARNING', hours: -left }];
  }
  const earlier = aircraft.openBookings.filter((other) => other.id !== slot.id && other.startsAt < slot.startsAt);
  const first = firstToPass([...flightsAhead(earlier, now), slot], left);
  if (!first) return [];
  const { id: causeId, date, startTime: time } = first;
  return [{ code: 'HUNDRED_HOUR_AT_RISK', level: 'WARNING', hours: left, causeId, date, time }];
}

function otherItems(aircraft: AircraftFacts, { slot }: Situation): AircraftFinding[] {
  const due = aircraft.items.filter(
    (item) => item.kind !== 'ANNUAL' && item.kind !== 'HUNDRED_HOUR' && isOverdue(item, aircraft, slot),
  );
  return due.length > 0 ? [{ code: 'MAINTENANCE_DUE', level: 'WARNING', items: namesOf(due) }] : [];
}

function missingItems(aircraft: AircraftFacts, situation: Situation): AircraftFinding[] {
  const stops = ({ kind }: MaintenanceFacts): boolean =>
    situation.settings.missingDatesCountAsExpired &&
    (kind === 'ANNUAL' || (kind === 'HUNDRED_HOUR' && needsHundredHour(situation)));
  return (['STOP', 'WARNING'] as const).flatMap((level) => {
    const items = aircraft.items.filter((item) => isMissing(item) && stops(item) === (level === 'STOP'));
    return items.length > 0 ? [{ code: 'MAINTENANCE_MISSING' as const, level, items: namesOf(items) }] : [];
  });
}

/** The latest ended booking with no log, unless the meters have been read since, which takes in whatever it flew. */
export function unloggedSinceReading(aircraft: AircraftFacts, now: Date, exceptId?: string): Slot | undefined {
  return aircraft.openBookings.findLast(
    (slot) =>
      slot.id !== exceptId &&
      turnsTheMeters(slot) &&
      slot.endsAt <= now &&
      (aircraft.readAt === null || aircraft.readAt < slot.endsAt),
  );
}

function meters(aircraft: AircraftFacts, { slot, now }: Situation): AircraftFinding[] {
  const unlogged = unloggedSinceReading(aircraft, now, slot.id);
  if (!unlogged) return [];
  const { id: causeId, date, startTime: time } = unlogged;
  return [{ code: 'METERS_OUT_OF_DATE', level: 'WARNING', causeId, date, time }];
}

const grounding = (aircraft: AircraftFacts): AircraftFinding[] =>
  aircraft.groundings.map(({ id, description }) => ({
    code: 'GROUNDED',
    level: 'STOP',
    causeId: id,
    text: description,
  }));

export function aircraftFindings(situation: Situation): Finding[] {
  const { aircraft, slot } = situation;
  // A maintenance booking is how these findings get mended.
  if (!aircraft || !turnsTheMeters(slot)) return [];
  const subject = { id: aircraft.id, name: aircraft.tailNumber, kind: 'aircraft' } as const;
  return [grounding, annual, hundredHour, otherItems, missingItems, meters]
    .flatMap((rule) => rule(aircraft, situation))
    .map((finding) => ({ ...finding, subject }));
}
