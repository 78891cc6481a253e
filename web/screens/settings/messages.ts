import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  prices: { en: 'Prices and fees', zh: '价格与费用' },
  pricesHint: {
    en: 'They apply to logs saved from now on. Existing logs keep their amounts.',
    zh: '仅适用于此后保存的飞行记录，已有飞行记录的金额不变。',
  },
  rates: { en: 'Default rates for new people', zh: '新成员的默认费率' },
  ratesHint: {
    en: 'Per hour. Leave one empty to set it for each person; 0 means free.',
    zh: '按小时计。留空则需逐人设置；0 表示免费。',
  },
  access: { en: 'Who may do what', zh: '权限' },
  booking: { en: 'Self-booking', zh: '自助预约' },
  readiness: { en: 'Readiness', zh: '放行条件' },
  notMoney: { en: 'Enter an amount such as 125.50.', zh: '请输入金额，例如 125.50。' },
  notWhole: { en: 'Enter a whole number.', zh: '请输入整数。' },
  saved: { en: 'Settings saved', zh: '设置已保存' },
  save: { en: 'Save settings', zh: '保存设置' },
});

export const hints = defineMessages({
  investorsReadOnly: {
    en: 'They still see the schedule and reports, but cannot book or add logs.',
    zh: '仍可查看排班和报表，但不能预约或添加飞行记录。',
  },
  instructorsRecordTraining: {
    en: 'They may tick tasks and record endorsements and the solo date.',
    zh: '可勾选训练任务，登记签注和单飞有效期。',
  },
  managersNeedMfa: {
    en: 'Admins, investors and instructors always do.',
    zh: '管理员、投资人和教员始终需要两步验证。',
  },
  studentsBookThemselves: {
    en: 'Students and renters may book and cancel without calling the office.',
    zh: '学员和租机飞行员无需联系办公室即可预约或取消。',
  },
  selfBookingNoticeHours: { en: 'To book or cancel.', zh: '预约或取消均适用。' },
  selfBookingOpenLimit: { en: 'For each student.', zh: '按每名学员计。' },
  hundredHourStopsAllFlights: {
    en: 'Solos, checkrides and rentals too. Otherwise it stops only training, discovery and checkout flights.',
    zh: '包括单飞、实践考试和租机。关闭时仅限制带飞训练、体验飞行和放飞检查。',
  },
  missingDatesCountAsExpired: {
    en: 'Turn this on once every medical, endorsement and inspection date has been entered.',
    zh: '请在所有体检、签注和检查日期录入完毕后再开启。',
  },
});
