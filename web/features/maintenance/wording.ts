import { maintenanceLabels } from '../../../server/shared/labels';
import { DUE_SOON_DAYS, DUE_SOON_TACH, shownHours } from '../../../server/shared/maintenance';
import { parseMeter } from '../../../server/shared/units';
import type { MaintenanceKind } from '../../../server/shared/vocabulary';
import { NO_VALUE, type Formatters } from '../../ui/format';
import type { Translate } from '../../ui/text';
import { messages } from './messages';

type Maybe<Value> = Value | null | undefined;

export const itemLabel = (t: Translate, { kind, name }: { kind: MaintenanceKind; name: Maybe<string> }): string =>
  name ?? t(maintenanceLabels[kind]);

export function intervalText(
  t: Translate,
  item: { intervalHours: Maybe<string>; intervalMonths: Maybe<number> },
): string {
  const hours = item.intervalHours && t(messages.hours, { hours: Number(item.intervalHours) });
  const months = item.intervalMonths && t(messages.months, { months: item.intervalMonths });
  return hours && months ? t(messages.either, { hours, months }) : hours || months || NO_VALUE;
}

/** An item with two limits names both, or only the one that is pressing. */
export function remainingText(
  t: Translate,
  { hoursLeft, daysLeft }: { hoursLeft: Maybe<string>; daysLeft: Maybe<number> },
): string {
  const hundredths = parseMeter(hoursLeft ?? '') ?? Infinity;
  const hours = shownHours(hundredths);
  const days = daysLeft ?? Infinity;
  if (hours < 0) return t(messages.hoursOver, { hours: -hours });
  if (days < 0) return t(messages.daysOver, { days: -days });
  const [hoursPress, daysPress] = [hundredths <= DUE_SOON_TACH, days <= DUE_SOON_DAYS];
  const parts = [
    hours < Infinity && (hoursPress || !daysPress) && t(messages.hoursLeft, { hours }),
    days < Infinity && (daysPress || !hoursPress) && t(messages.daysLeft, { days }),
  ];
  return parts.filter(Boolean).join(' · ') || t(messages.missing);
}

/** A point in an aircraft's life: a tach time, a date, or both. */
export const pointText = (format: Formatters, tach: Maybe<string>, date: Maybe<string>): string =>
  [tach && format.meter(tach), date && format.date(date)].filter(Boolean).join(' · ') || NO_VALUE;
