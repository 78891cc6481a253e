import { datesBetween, weekdayOf, type LocalDate, type LocalTime } from '../calendar';
import type { Weekday } from '../vocabulary';
import { overlaps, periodOf, spanOf, touchesDays, wallMinute, type Period } from './spans';

export const MAX_RULES_PER_RESOURCE = 10;
export const FULL_DAY = { startTime: '00:00', endTime: '23:59' } as const;

export const UNAVAILABILITY_TYPES = ['ONE_TIME', 'RECURRING'] as const;
export type UnavailabilityType = (typeof UNAVAILABILITY_TYPES)[number];

export interface RuleTimes {
  type: UnavailabilityType;
  days: readonly Weekday[];
  /** Both are set on a one-time rule. They optionally bound a recurring one. */
  startDate: LocalDate | null;
  endDate: LocalDate | null;
  startTime: LocalTime;
  endTime: LocalTime;
}

/** An end of 23:59 covers that last minute too. */
function periodBetween(rule: RuleTimes, first: LocalDate, last: LocalDate): Period {
  const end = wallMinute(last, rule.endTime) + (rule.endTime === FULL_DAY.endTime ? 1 : 0);
  return periodOf({ start: wallMinute(first, rule.startTime), end });
}

/** The periods that a rule blocks and that touch these days, both included. */
export function blockedPeriods(rule: RuleTimes, from: LocalDate, to: LocalDate): Period[] {
  const [first, last] = [rule.startDate ?? from, rule.endDate ?? to];
  if (rule.type === 'ONE_TIME') return [periodBetween(rule, first, last)].filter((p) => touchesDays(p, from, to));
  return datesBetween(first > from ? first : from, last < to ? last : to)
    .filter((date) => rule.days.includes(weekdayOf(date)))
    .map((date) => periodBetween(rule, date, date));
}

/** The first period of the rule that overlaps this one. */
export function blockOver(rule: RuleTimes, period: Period): Period | undefined {
  return blockedPeriods(rule, period.date, period.endDate).find((block) => overlaps(spanOf(block), spanOf(period)));
}
