// Which logs the list shows. It is all in the address, and the month also outlasts a visit to another screen.
import { isYearMonth, monthOf, type LocalDate, type YearMonth } from '../../../server/shared/calendar';

export const FLAGS = ['readingMismatch', 'needsPricing', 'evidencePending'] as const;
export type Flag = (typeof FLAGS)[number];

const MONTH_KEY = 'flights.month';

export const flagIn = (search: URLSearchParams): Flag | undefined => FLAGS.find((flag) => flag === search.get('flag'));

export const rememberMonth = (month: YearMonth): void => sessionStorage.setItem(MONTH_KEY, month);

export function monthToShow(search: URLSearchParams, today: LocalDate): YearMonth {
  const wanted = search.get('month') ?? sessionStorage.getItem(MONTH_KEY) ?? '';
  return isYearMonth(wanted) && wanted < monthOf(today) ? wanted : monthOf(today);
}
