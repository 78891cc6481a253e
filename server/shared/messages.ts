export const LOCALES = ['en', 'zh'] as const;
export type Locale = (typeof LOCALES)[number];

/** One ICU message in both languages, so that a missing translation does not compile. */
export type Message = Readonly<Record<Locale, string>>;
export type MessageValues = Readonly<Record<string, string | number | boolean | null | undefined>>;

export const LANGUAGE_TAGS: Record<Locale, string> = { en: 'en-US', zh: 'zh-CN' };

export function defineMessages<Key extends string>(messages: Record<Key, Message>): Record<Key, Message> {
  return messages;
}

/** Reads a language tag or an Accept-Language header; English is the fallback. */
export function localeOf(tag: string | null | undefined): Locale {
  return tag?.trim().toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** What react-intl's `formatMessage` takes. */
export function descriptorOf(message: Message, locale: Locale): { id: string; defaultMessage: string } {
  return { id: message.en, defaultMessage: message[locale] };
}
