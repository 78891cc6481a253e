import { daysBetween, firstDayOf, isLocalDate, isYearMonth, lastDayOf, monthOf } from '../../../server/shared/calendar';
import type { LocalDate, YearMonth } from '../../../server/shared/calendar';

export interface Period {
  from: LocalDate;
  to: LocalDate;
}

export const periodOfMonth = (month: YearMonth): Period => ({ from: firstDayOf(month), to: lastDayOf(month) });

/** The month in the address, unless it is no month or lies ahead. */
export function monthIn(search: URLSearchParams, today: LocalDate): YearMonth | null {
  const month = search.get('month') ?? '';
  return isYearMonth(month) && month <= monthOf(today) ? month : null;
}

export function rangeIn(search: URLSearchParams, longest: number): Period | null {
  const [from, to] = [search.get('from') ?? '', search.get('to') ?? ''];
  return isLocalDate(from) && isLocalDate(to) && from <= to && daysBetween(from, to) < longest ? { from, to } : null;
}
