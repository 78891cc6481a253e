import { messages } from './messages';
import { setLocale, useLocale, useText } from './text';

/** The label names the other language, in that language. */
export function useLanguageToggle(): { label: string; toggle: () => void } {
  const t = useText();
  const locale = useLocale();
  return { label: t(messages.otherLanguage), toggle: () => setLocale(locale === 'en' ? 'zh' : 'en') };
}
