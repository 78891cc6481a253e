import { useCallback } from 'react';
import { createIntl, useIntl, type IntlShape } from 'react-intl';
import {
  descriptorOf,
  LANGUAGE_TAGS,
  localeOf,
  type Locale,
  type Message,
  type MessageValues,
} from '../../server/shared/messages';
import { createStore } from './store';

export type Translate = (message: Message, values?: MessageValues) => string;

const YEAR_SECONDS = 365 * 86_400;

// A cookie, so that the server-rendered public pages share the choice.
export const localeStore = createStore<Locale>(localeOf(/(?:^|; )locale=(\w+)/.exec(document.cookie)?.[1]));

export function setLocale(locale: Locale): void {
  document.cookie = `locale=${locale}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  localeStore.set(locale);
}

const intlIn = (locale: Locale): IntlShape =>
  createIntl({ locale: LANGUAGE_TAGS[locale], defaultLocale: LANGUAGE_TAGS[locale] });

export const INTLS: Record<Locale, IntlShape> = { en: intlIn('en'), zh: intlIn('zh') };

const formatWith = (intl: IntlShape, message: Message, values?: MessageValues): string =>
  intl.formatMessage(descriptorOf(message, localeOf(intl.locale)), values, { ignoreTag: true });

export const useLocale = (): Locale => localeOf(useIntl().locale);

export function useText(): Translate {
  const intl = useIntl();
  return useCallback((message, values) => formatWith(intl, message, values), [intl]);
}

/** For code outside components. A component calls `useText`, which follows the language toggle. */
export const translate: Translate = (message, values) => formatWith(INTLS[localeStore.get()], message, values);
