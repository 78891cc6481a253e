import {
  addDays,
  isLocalDate,
  isYearMonth,
  lastDayOf,
  timeAt,
  type LocalDate,
  type LocalTime,
} from '../../../shared/calendar';
import { DATE_ORDERS, type DateOrder } from '../../../shared/imports';
import { wallClockAt } from '../../../shared/zoned';
import { messages } from '../messages';
import { Unreadable } from '../problems';
import type { Cell } from './sheet';

export interface Moment {
  date: LocalDate;
  time: LocalTime | null;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const CLOCK_AT_END = /(?:,? (?:at )?|(?<=\d)t)((?:[上下]午 ?)?\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?)$/;
const INSTANT = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d\d)(?!\d)/;
const SERIAL_EPOCH: LocalDate = '1899-12-30';
const DAY_MINUTES = 1440;

const tidy = (cell: Cell): string =>
  String(cell).normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');

function clockOf(text: string): LocalTime | null {
  const match = /^([上下]午)? ?(\d{1,2})(?:[:.h]?([0-5]\d))?(?::[0-5]\d(?:\.\d+)?)? ?(?:([ap])\.?m?\.?)?$/.exec(text);
  if (!match) return null;
  const [, chineseHalf, hourText, minutes, letter] = match;
  const [half, hour] = [letter ?? chineseHalf, Number(hourText)];
  if (half ? hour > 12 : hour > 23 || minutes === undefined) return null;
  const afternoon = half === 'p' || half === '下午';
  return timeAt((half ? (hour % 12) + (afternoon ? 12 : 0) : hour) * 60 + Number(minutes ?? 0));
}

const timeOfDay = (fraction: number): LocalTime =>
  timeAt(Math.min(Math.round(fraction * DAY_MINUTES), DAY_MINUTES - 1));

/** The order that a date proves its file to use, as 25/03/2026 does. */
export function dateOrderOf(cell: Cell): DateOrder | null {
  const [, first, second] = (YEAR_LAST.exec(tidy(cell)) ?? []).map(Number);
  if (!first || !second || first > 12 === second > 12) return null;
  return first > 12 ? 'dmy' : 'mdy';
}

function partsOf(text: string, order: DateOrder | null, value: Cell): (string | number | undefined)[] {
  const yearFirst =
    /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?日?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1);

  const [whole, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (whole === text) {
    const settled = order ?? dateOrderOf(text);
    if (!settled && Number(first) !== Number(second) && Number(first) <= 12) {
      const question = { option: 'dateOrder', choices: DATE_ORDERS } as const;
      throw new Unreadable(messages.whichDateOrder, { value }, { question });
    }
    return settled === 'dmy' ? [year, second, first] : [year, first, second];
  }

  const words = text.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '').match(/\p{L}+|\d+/gu) ?? [];
  const name = words.find((word) => /^\p{L}{3}/u.test(word));
  const [one = '', other] = words.filter((word) => word !== name);
  if (!name || words.length !== 3) return [];
  const month = MONTHS.findIndex((each) => each.startsWith(name)) + 1;
  return one.length === 4 ? [one, month, other] : [other, month, one];
}

/** A date, with the time that follows it if there is one. `order` is null when nothing has settled it. */
export function readMoment(cell: Cell, order: DateOrder | null, timeZone: string): Moment {
  if (typeof cell === 'string' && isLocalDate(cell)) return { date: cell, time: null };
  const text = tidy(cell);
  if (/^[1-7]\d{4}(\.\d+)?$/.test(text)) {
    const serial = Number(text);
    return { date: addDays(SERIAL_EPOCH, Math.floor(serial)), time: serial % 1 ? timeOfDay(serial % 1) : null };
  }
  const instant = INSTANT.test(text) && isLocalDate(text.slice(0, 10)) ? Date.parse(text.toUpperCase()) : NaN;
  if (!Number.isNaN(instant)) return wallClockAt(new Date(instant), timeZone);

  const clock = CLOCK_AT_END.exec(text);
  const time = clock?.[1] ? clockOf(clock[1]) : null;
  const [year = '', ...rest] = partsOf(text.slice(0, clock?.index), order, cell).map(String);
  const century = year.length !== 2 ? '' : Number(year) < 50 ? '20' : '19';
  const date = [century + year, ...rest.map((part) => part.padStart(2, '0'))].join('-');
  if (!isLocalDate(date) || (clock && !time)) throw new Unreadable(messages.notADate, { value: cell });
  return { date, time };
}

/** The last day of a month written with no day, as 2027-06, 6/2027 or June 2027. Null for anything else. */
export function readMonthEnd(cell: Cell): LocalDate | null {
  if (typeof cell === 'number') return null;
  const text = tidy(cell);
  const { year, month = '' } =
    (
      /^(?<year>\d{4}) ?[-/年] ?(?<month>\d{1,2}) ?月?$/.exec(text) ??
      /^(?<month>\d{1,2}|[a-z]{3,})[-/., ]{1,2}(?<year>\d{4})$/.exec(text)
    )?.groups ?? {};
  const number = Number(month) || MONTHS.findIndex((each) => each.startsWith(month)) + 1;
  const yearMonth = `${year}-${String(number).padStart(2, '0')}`;
  return isYearMonth(yearMonth) ? lastDayOf(yearMonth) : null;
}

export function readTime(cell: Cell): LocalTime {
  if (typeof cell === 'number' && cell >= 0 && cell < 1) return timeOfDay(cell);
  const text = tidy(cell);
  const time = /^0\.\d{3,}$/.test(text) ? timeOfDay(Number(text)) : clockOf(CLOCK_AT_END.exec(text)?.[1] ?? text);
  if (!time) throw new Unreadable(messages.notATime, { value: cell });
  return time;
}
