import { addDays, endOfCalendarMonths, type LocalDate } from '../../../shared/calendar';
import { sum } from '../../../shared/units';
import type { LogbookEntry } from './logbook';

export const CURRENCY_KINDS = ['DAY', 'NIGHT', 'INSTRUMENT'] as const;
export type CurrencyKind = (typeof CURRENCY_KINDS)[number];

export interface Currency {
  kind: CurrencyKind;
  /** The last day it holds or held; null when it never has. */
  validUntil: LocalDate | null;
  current: boolean;
  /** The landings or approaches that still count today, and how many it takes. */
  count: number;
  required: number;
  /** Instrument only: no hold that still counts is on record. */
  needsHolding: boolean;
}

export interface InstrumentEvidence {
  /** When an instructor confirmed that holding and tracking were last flown. */
  holdingOn: LocalDate | null;
  proficiencyCheckOn: LocalDate | null;
}

const ninetyDaysAfter = (date: LocalDate): LocalDate => addDays(date, 90);
const sixMonthsAfter = (date: LocalDate): LocalDate => endOfCalendarMonths(date, 6);
const latest = (...dates: (LocalDate | null)[]): LocalDate | null => dates.filter(Boolean).sort().at(-1) ?? null;

function recency(
  newestFirst: readonly LogbookEntry[],
  events: 'landings' | 'nightLandings' | 'approaches',
  required: number,
  lapsesAfter: (date: LocalDate) => LocalDate,
  today: LocalDate,
): Pick<Currency, 'validUntil' | 'count' | 'required'> {
  let seen = 0;
  const oldestNeeded = newestFirst.find((entry) => (seen += entry[events]) >= required);
  const firstLapsed = newestFirst.findIndex((entry) => lapsesAfter(entry.date) < today);
  const counting = firstLapsed === -1 ? newestFirst : newestFirst.slice(0, firstLapsed);
  return {
    validUntil: oldestNeeded ? lapsesAfter(oldestNeeded.date) : null,
    count: sum(counting.map((entry) => entry[events])),
    required,
  };
}

/** 14 CFR 61.57(a) to (d). */
export function currenciesOf(
  entries: readonly LogbookEntry[],
  evidence: InstrumentEvidence,
  today: LocalDate,
): Currency[] {
  const flown = entries.filter((entry) => entry.date <= today).sort((one, other) => other.date.localeCompare(one.date));
  const approaches = recency(flown, 'approaches', 6, sixMonthsAfter, today);
  const heldOn = latest(evidence.holdingOn, flown.find((entry) => entry.holds > 0)?.date ?? null);
  const holdingUntil = heldOn && sixMonthsAfter(heldOn);
  const byFlying = approaches.validUntil && holdingUntil && [approaches.validUntil, holdingUntil].sort()[0];
  const byCheck = evidence.proficiencyCheckOn && sixMonthsAfter(evidence.proficiencyCheckOn);
  const holds = (until: LocalDate | null): boolean => until !== null && until >= today;

  const currencies: Omit<Currency, 'current'>[] = [
    { kind: 'DAY', ...recency(flown, 'landings', 3, ninetyDaysAfter, today), needsHolding: false },
    { kind: 'NIGHT', ...recency(flown, 'nightLandings', 3, ninetyDaysAfter, today), needsHolding: false },
    {
      kind: 'INSTRUMENT',
      ...approaches,
      validUntil: latest(byFlying ?? null, byCheck),
      needsHolding: !holds(holdingUntil) && !holds(byCheck),
    },
  ];
  return currencies.map((currency) => ({ ...currency, current: holds(currency.validUntil) }));
}
