import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  endsBeforeStart: { en: '“to” cannot be before “from”.', zh: '结束日期 “to” 不能早于开始日期 “from”。' },
  periodTooLong: { en: '“from” to “to” may span at most {limit} days.', zh: '“from” 到 “to” 最多 {limit} 天。' },
  futureMonth: { en: '“month” cannot be after the current month.', zh: '“month” 不能晚于本月。' },
  notFound: { en: 'There is no such record.', zh: '找不到该记录。' },
});
