import type { Translate } from '../../ui/text';
import { messages } from './messages';

// In order: most browsers also claim to be the ones after them.
const BROWSERS = {
  WeChat: /MicroMessenger/,
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac OS/,
  Linux: /Linux|CrOS/,
};

export function deviceName(t: Translate, userAgent: string): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0],
  );
  return browser && system ? t(messages.device, { browser, system }) : (browser ?? system ?? t(messages.unknownDevice));
}
