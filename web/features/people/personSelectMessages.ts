import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  search: { en: 'Search by name', zh: '按姓名搜索' },
  nobody: { en: 'Nobody has that name', zh: '没有找到此人' },
  clear: { en: 'Clear', zh: '清除' },
});
