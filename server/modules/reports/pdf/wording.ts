import type { Flight } from '../../../platform/database/client';
import { intlFor, formatText } from '../../../platform/text';
import { billingLabels, describeLine } from '../../../shared/billing';
import { firstDayOf, lastDayOf, monthOf, type LocalDate } from '../../../shared/calendar';
import type { PriceLine } from '../../../shared/flights/lines';
import { activityLabels, attendanceLabels } from '../../../shared/labels';
import type { Locale, Message, MessageValues } from '../../../shared/messages';
import { formatHours, type Cents } from '../../../shared/units';
import type { Period } from '../period';
import { messages } from './messages';

export const joined = (...parts: (string | null | undefined | false)[]): string => parts.filter(Boolean).join(' · ');

/** Puts figures and records into one language. `names` gives a person's name or a tail number by id. */
export class Wording {
  constructor(
    readonly locale: Locale,
    private readonly names: ReadonlyMap<string, string>,
  ) {}

  text(message: Message, values?: MessageValues): string {
    return formatText(this.locale, message, values);
  }

  label(key: keyof typeof billingLabels): string {
    return this.text(billingLabels[key]);
  }

  name(id: string | null): string | undefined {
    return id ? this.names.get(id) : undefined;
  }

  money(amount: Cents): string {
    const dollars = { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' } as const;
    return intlFor(this.locale).formatNumber(amount / 100, dollars);
  }

  /** Zeros are left blank, so that the figures that matter stand out. */
  cell(amount: Cents): string {
    return amount === 0 ? '' : this.money(amount);
  }

  date(date: LocalDate, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
    return intlFor(this.locale).formatDate(`${date}T00:00:00Z`, { ...options, timeZone: 'UTC' });
  }

  period({ from, to }: Period): string {
    return from === firstDayOf(monthOf(from)) && to === lastDayOf(monthOf(from))
      ? this.date(from, { year: 'numeric', month: 'long' })
      : this.text(messages.range, { from: this.date(from), to: this.date(to) });
  }

  activity({ type, attendance, needsPricing }: Flight): string {
    return joined(
      this.text(activityLabels[type]),
      attendance !== 'ON_TIME' && this.text(attendanceLabels[attendance]),
      needsPricing && this.label('needsPricing'),
    );
  }

  line(line: PriceLine): string {
    return describeLine({ ...line, hours: line.hours === undefined ? null : formatHours(line.hours) }, this);
  }
}
