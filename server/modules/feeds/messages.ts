import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  subjectNotFound: { en: 'No such person or aircraft.', zh: '未找到该人员或飞机。' },
  feedNotFound: { en: 'This calendar link no longer exists.', zh: '该日历链接已不存在。' },
  calendarName: { en: '{name} · Runup {school}', zh: '{name} · Runup {school}' },
});
