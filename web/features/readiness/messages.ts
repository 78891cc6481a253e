import { defineMessages } from '../../../server/shared/messages';

export const levelLabels = defineMessages({
  READY: { en: 'Ready', zh: '可放行' },
  WARNING: { en: 'Warning', zh: '有警告' },
  STOP: { en: 'Stop', zh: '不可放行' },
});

export const messages = defineMessages({
  readiness: { en: 'Readiness', zh: '放行检查' },
  allClear: { en: 'Nothing on record stands in the way.', zh: '现有记录中没有妨碍飞行的问题。' },
  advice: {
    en: 'Runup advises; the pilot in command and the operator decide.',
    zh: 'Runup 仅提供建议，最终由机长和运营人决定。',
  },
  fix: { en: 'Review', zh: '查看处理' },
  savedForLater: {
    en: 'A later day can still be booked, but check-out will be refused until this is mended.',
    zh: '以后的日期仍可预约，但问题解决前无法放行。',
  },
  needsOffice: { en: 'Only an admin or manager can override a stop.', zh: '只有管理员或经理可以特批放行。' },
  overridden: { en: 'Overridden by {name} at {time}: {reason}', zh: '{name} 于 {time} 特批：{reason}' },
  overrideReason: { en: 'Reason to override', zh: '特批原因' },
  overrideHint: { en: 'It is recorded with your name.', zh: '原因将连同您的姓名一并记录。' },
  flownAgainstStop: { en: 'Flown against a stop', zh: '在不可放行状态下飞行' },
});
