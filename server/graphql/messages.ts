import { defineMessages } from '../shared/messages';

export const messages = defineMessages({
  pageTooLarge: { en: '“first” may be at most {limit}.', zh: '“first” 不能大于 {limit}。' },
  pageNegative: { en: '“first” cannot be negative.', zh: '“first” 不能为负数。' },
  badCursor: {
    en: '“after” is not in this list, or no longer is. Start again from the first page.',
    zh: '“after” 不在此列表中或已被移除，请从第一页重新开始。',
  },
});
