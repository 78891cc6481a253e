import { defineMessages } from '../../server/shared/messages';
import { parseDecimal } from '../../server/shared/units';
import type { Translate } from './text';

const messages = defineMessages({
  notANumber: { en: 'Enter a number with at most 2 decimal places.', zh: '请输入数字，最多 2 位小数。' },
});

/** For a form's `validate`. The API turns away an amount or reading that is no number before any service can name its field. */
export function decimalErrors(t: Translate, fields: Record<string, string>): Record<string, string> {
  const wrong = Object.entries(fields).filter(([, text]) => text !== '' && parseDecimal(text, 2) === null);
  return Object.fromEntries(wrong.map(([path]) => [path, t(messages.notANumber)]));
}
