import { createIntl, createIntlCache, type IntlShape } from 'react-intl';
import { descriptorOf, LANGUAGE_TAGS, type Locale, type Message, type MessageValues } from '../shared/messages';

const cache = createIntlCache();
const make = (locale: Locale): IntlShape =>
  // Dates reach the formatter already on the school's clock, so the server's own zone must not move them.
  createIntl({ locale: LANGUAGE_TAGS[locale], defaultLocale: LANGUAGE_TAGS[locale], timeZone: 'UTC' }, cache);
const formatters: Record<Locale, IntlShape> = { en: make('en'), zh: make('zh') };

export const intlFor = (locale: Locale): IntlShape => formatters[locale];

export function formatText(locale: Locale, message: Message, values: MessageValues = {}): string {
  return formatters[locale].formatMessage(descriptorOf(message, locale), values);
}
