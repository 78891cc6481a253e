import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  code: { en: 'An airport code is 3 or 4 letters and digits.', zh: '机场代码应为 3 至 4 位字母或数字。' },
  listedTwice: { en: '{code} is listed twice.', zh: '{code} 重复出现。' },
  stale: {
    en: 'Someone else saved the airport list while you were editing it.',
    zh: '您编辑期间，其他人已保存了机场列表。',
  },
});
