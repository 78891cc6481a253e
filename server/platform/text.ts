import { createIntl, createIntlCache, type IntlShape } from 'react-intl';
import { descriptorOf, LANGUAGE_TAGS, type Locale, type Message, type MessageValues } from '../shared/messages';

const cache = createIntlCache();
const make = (locale: Locale): IntlShape =>
  // Dates reach the formatter already on the school's clock, so the server's own zone must not move them.
  createIntl({ locale: LANGUAGE_TAGS[locale], defaultLocale: LANGUAGE_TAGS[locale], timeZone: 'UTC' }, cache);
const formatters: Record<Locale, IntlShape> = { en: make('en'), zh: make('zh') };

export const intlFor = (locale: Locale): IntlShape => formatters[locale];

/** A value may itself be words in both languages, which are put in as they stand. */
export type TextValues = Readonly<Record<string, MessageValues[string] | Message>>;

export function formatText(locale: Locale, message: Message, values: TextValues = {}): string {
  const worded = Object.entries(values).map(
    ([name, value]) => [name, value && typeof value === 'object' ? value[locale] : value] as const,
  );
  return formatters[locale].formatMessage(descriptorOf(message, locale), Object.fromEntries(worded));
}
