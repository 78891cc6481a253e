import { createContext, use, useMemo } from 'react';
import { useIntl, type FormatNumberOptions, type IntlShape } from 'react-intl';
import type { LocalDate, LocalTime, YearMonth } from '../../server/shared/calendar';

/** Decimal text as the API sends it, or a number of dollars or hours. Never cents. */
export type Decimal = string | number;
type Maybe<Value> = Value | null | undefined;

export const NO_VALUE = '—';

const DATE_STYLES = {
  /** Mar 8 */
  short: { month: 'short', day: 'numeric' },
  /** Mar 8, 2026 */
  medium: { year: 'numeric', month: 'short', day: 'numeric' },
  /** Sun, Mar 8 */
  weekday: { weekday: 'short', month: 'short', day: 'numeric' },
  /** Sunday, March 8, 2026 */
  full: { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Each gives a dash for a missing value. */
export interface Formatters {
  money: (dollars: Maybe<Decimal>) => string;
  hours: (hours: Maybe<Decimal>) => string;
  meter: (reading: Maybe<Decimal>) => string;
  date: (date: Maybe<LocalDate>, style?: keyof typeof DATE_STYLES | Intl.DateTimeFormatOptions) => string;
  month: (month: Maybe<YearMonth>) => string;
  timeRange: (start: LocalTime, end: LocalTime) => string;
  /** An instant, as the school's date and clock time. */
  dateTime: (instant: Maybe<string | Date>) => string;
  /** An instant, on the school's clock. */
  time: (instant: Maybe<string | Date>) => string;
}

export const TimeZoneContext = createContext('America/New_York');

function formattersFor(intl: IntlShape, timeZone: string): Formatters {
  const number = (value: Maybe<Decimal>, options: FormatNumberOptions): string =>
    value == null ? NO_VALUE : intl.formatNumber(Number(value), options);
  const places = (digits: number): FormatNumberOptions => ({
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const day = (date: Maybe<LocalDate>, options: Intl.DateTimeFormatOptions): string =>
    date ? intl.formatDate(`${date}T00:00:00Z`, { ...options, timeZone: 'UTC' }) : NO_VALUE;
  const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23', timeZone } as const;

  return {
    money: (dollars) => number(dollars, { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' }),
    hours: (hours) => number(hours, places(1)),
    meter: (reading) => number(reading, { ...places(2), useGrouping: false }),
    date: (date, style = 'medium') => day(date, typeof style === 'string' ? DATE_STYLES[style] : style),
    month: (month) => day(month && `${month}-01`, { year: 'numeric', month: 'long' }),
    timeRange: (start, end) => `${start}–${end}`,
    dateTime: (instant) => (instant ? intl.formatDate(instant, { ...DATE_STYLES.medium, ...clock }) : NO_VALUE),
    time: (instant) => (instant ? intl.formatTime(instant, clock) : NO_VALUE),
  };
}

export function useFormat(): Formatters {
  const intl = useIntl();
  const timeZone = use(TimeZoneContext);
  return useMemo(() => formattersFor(intl, timeZone), [intl, timeZone]);
}
