import { defineMessages } from '../../../server/shared/messages';
import type { ResourceGroup } from '../../../server/shared/resources';

export const messages = defineMessages({
  title: { en: 'Resource', zh: '学习资料' },
  subtitle: { en: 'Study material for {school}', zh: '{school}的学习资料' },
  count: {
    en: '{count, plural, =0 {No files} one {# file} other {# files}}',
    zh: '{count, plural, =0 {暂无文件} other {# 个文件}}',
  },
  empty: {
    en: 'Nothing here yet. Ask the office if you expected a file.',
    zh: '这里还没有文件，如有需要请联系办公室。',
  },
});

export const groupLabels = defineMessages<ResourceGroup>({
  CHECKRIDE: { en: 'Checkride', zh: '实践考试' },
  EBOOK_AND_TEST_BANK: { en: 'eBook and Test Bank', zh: '电子书与题库' },
  PRE_SOLO: { en: 'Pre-Solo', zh: '单飞前准备' },
  SPECIFIC_AIRCRAFT: { en: 'Specific Aircraft', zh: '机型资料' },
});
