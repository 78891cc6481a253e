// Where on the schedule someone is looking. All of it lives in the address, so reloads and shared links work.
import {
  addDays,
  addMonths,
  firstDayOf,
  isLocalDate,
  monthOf,
  startOfWeek,
  type LocalDate,
} from '../../../server/shared/calendar';

export const VIEWS = ['day', 'dayTimeline', 'week', 'weekTimeline', 'month', 'agenda'] as const;
export type View = (typeof VIEWS)[number];

export interface Place {
  view: View;
  date: LocalDate;
}

export interface DateRange {
  from: LocalDate;
  to: LocalDate;
}

const DAYS_SHOWN: Record<View, number> = { day: 1, dayTimeline: 1, week: 7, weekTimeline: 7, month: 42, agenda: 7 };
const AGENDA_DAYS_FETCHED = 14;

/** Week views stand on their Sunday and the month view on its first day. */
export function placeAt(view: View, date: LocalDate): Place {
  if (view === 'week' || view === 'weekTimeline') return { view, date: startOfWeek(date) };
  return { view, date: view === 'month' ? firstDayOf(monthOf(date)) : date };
}

export function placeFrom(search: URLSearchParams, today: LocalDate): Place {
  const date = search.get('date') ?? '';
  return placeAt(VIEWS.find((view) => view === search.get('view')) ?? 'day', isLocalDate(date) ? date : today);
}

export function rangeShown({ view, date }: Place): DateRange {
  const from = view === 'month' ? startOfWeek(date) : date;
  return { from, to: addDays(from, DAYS_SHOWN[view] - 1) };
}

/** A day is fetched with its week, so that most changes of day or view need no request. */
export function rangeFetched({ view, date }: Place): DateRange {
  if (view === 'agenda') return { from: date, to: addDays(date, AGENDA_DAYS_FETCHED - 1) };
  return rangeShown(placeAt(view === 'month' ? 'month' : 'week', date));
}

export function stepped({ view, date }: Place, direction: 1 | -1): Place {
  if (view === 'month') return { view, date: firstDayOf(addMonths(monthOf(date), direction)) };
  return { view, date: addDays(date, direction * DAYS_SHOWN[view]) };
}

/** The day to stay on when the view changes: today if it is in sight. */
export function focusDate(place: Place, today: LocalDate): LocalDate {
  const { from, to } = rangeShown(place);
  const inSight = place.view === 'month' ? monthOf(today) === monthOf(place.date) : from <= today && today <= to;
  return inSight ? today : place.date;
}
