import type { LogbookField, MeterField } from '../../../server/shared/flights/facts';
import type { AmountName } from '../../../server/shared/flights/lines';
import { defineMessages } from '../../../server/shared/messages';
import type { CheckoutType, SoloRoute } from '../../../server/shared/vocabulary';

export const messages = defineMessages({
  details: { en: 'Details', zh: '基本信息' },
  change: { en: 'Change', zh: '更改' },
  type: { en: 'Type', zh: '类型' },
  attendance: { en: 'Attendance', zh: '出勤' },
  date: { en: 'Date', zh: '日期' },
  time: { en: 'Start time', zh: '开始时间' },
  instructor: { en: 'Instructor', zh: '教员' },
  student: { en: 'Student', zh: '学员' },
  pilot: { en: 'Pilot', zh: '飞行员' },
  guestName: { en: 'Guest', zh: '体验者' },
  aircraft: { en: 'Aircraft', zh: '飞机' },
  soloRoute: { en: 'Solo route', zh: '单飞航线' },
  checkoutType: { en: 'Checkout type', zh: '检查类型' },
  maintenance: { en: 'Maintenance', zh: '维修内容' },
  mechanic: { en: 'Mechanic', zh: '机务' },

  readings: { en: 'Meters', zh: '仪表读数' },
  hobbsInoperative: { en: 'Hobbs inoperative', zh: 'Hobbs 表失效' },
  hobbsFromTach: { en: 'Hobbs is taken as tach time × 1.3.', zh: 'Hobbs 时间按 Tach 时间 × 1.3 计。' },
  inoperative: { en: 'Inoperative', zh: '失效' },
  hobbsTime: { en: 'Hobbs', zh: 'Hobbs' },
  tachTime: { en: 'Tach', zh: 'Tach' },
  billedTime: { en: 'Flight time', zh: '飞行时间' },
  hoursShort: { en: '{hours} h', zh: '{hours} 小时' },
  elapsed: { en: '{hours} h elapsed', zh: '经过 {hours} 小时' },
  offCurrentReading: {
    en: 'Last recorded: {reading}',
    zh: '上次记录：{reading}',
  },

  landings: { en: 'Landings', zh: '着陆' },
  airport: { en: 'Airport', zh: '机场' },
  addUnlistedAirport: { en: 'Add an unlisted airport', zh: '添加列表外的机场' },
  addAirport: { en: 'Add airport', zh: '添加机场' },
  removeAirport: { en: 'Remove {airport}', zh: '移除 {airport}' },
  unlistedAirport: { en: 'Not on the airport list: no fee', zh: '不在机场列表中，不计费' },

  hours: { en: 'Hours', zh: '小时数' },
  groundHours: { en: 'Ground hours', zh: '地面教学（小时）' },
  standbyHours: { en: 'Standby hours', zh: '待命（小时）' },
  none: { en: 'None', zh: '无' },
  payment: { en: 'Payment received', zh: '已收款' },
  description: { en: 'Description', zh: '说明' },
  notesAndFiles: { en: 'Notes and files', zh: '说明与文件' },
  logbook: { en: 'Logbook', zh: '飞行经历' },
  optional: { en: 'Optional', zh: '选填' },

  amounts: { en: 'Amounts', zh: '金额' },
  customerTotal: { en: 'Billed', zh: '应收' },
  payTotal: { en: 'Instructor pay', zh: '教员课酬' },
  schoolTotal: { en: 'School cost', zh: '航校成本' },
  hoursAtRate: { en: '{hours} h × {rate}', zh: '{hours} 小时 × {rate}' },
  landingsAtRate: { en: '{airport}, {count} × {rate}', zh: '{airport}，{count} 次 × {rate}' },
  noRate: { en: '{hours} h, no rate set', zh: '{hours} 小时，未设置费率' },
  notListed: { en: '{airport}, not on the airport list', zh: '{airport}，不在机场列表中' },

  readingMismatch: { en: 'Reading mismatch', zh: '读数不连续' },
  flownAgainstStop: { en: 'Flown against a stop', zh: '未满足放行条件' },
  needsPricing: { en: 'Needs pricing', zh: '待定价' },
  evidencePending: { en: 'Evidence pending', zh: '待补证明' },
  hasUnlistedAirport: { en: 'Unlisted airport', zh: '未登记机场' },
  voided: { en: 'Void', zh: '已作废' },
  unbilled: { en: 'Not billed', zh: '不计费' },

  longFlightTitle: { en: 'Log {hours} hours?', zh: '确认记录 {hours} 小时？' },
  longFlightBody: {
    en: 'That is over 10 hours. Check the readings before you go on.',
    zh: '已超过 10 小时，请先核对读数。',
  },
  longFlightConfirm: { en: 'The readings are right', zh: '读数无误' },

  wholeNumber: { en: 'Enter a whole number.', zh: '请输入整数。' },
  oneDecimal: { en: 'Enter 0 or more, with at most one decimal.', zh: '请输入不小于 0 的数字，最多一位小数。' },
  twoDecimals: { en: 'Enter 0 or more, with at most two decimals.', zh: '请输入不小于 0 的数字，最多两位小数。' },
  landingCount: { en: 'Enter a count from 1 to 999.', zh: '请输入 1 至 999 的次数。' },
  dateNeeded: { en: 'Enter the date.', zh: '请输入日期。' },
});

export const meterLabels = defineMessages<MeterField>({
  preHobbs: { en: 'Pre Hobbs', zh: '飞行前 Hobbs' },
  postHobbs: { en: 'Post Hobbs', zh: '飞行后 Hobbs' },
  preTach: { en: 'Pre Tach', zh: '飞行前 Tach' },
  postTach: { en: 'Post Tach', zh: '飞行后 Tach' },
});

export const logbookLabels = defineMessages<LogbookField>({
  nightHours: { en: 'Night', zh: '夜航' },
  actualInstrumentHours: { en: 'Actual instrument', zh: '实际仪表' },
  simulatedInstrumentHours: { en: 'Simulated instrument', zh: '模拟仪表' },
  crossCountryHours: { en: 'Cross-country', zh: '转场' },
  picHours: { en: 'Pilot in command', zh: '机长时间' },
  nightLandings: { en: 'Night landings (full stop)', zh: '夜间全停着陆' },
  fullStopLandings: { en: 'Full-stop landings', zh: '全停着陆' },
  approaches: { en: 'Approaches', zh: '仪表进近' },
});

export const amountLabels = defineMessages<AmountName>({
  charge: { en: 'Charge', zh: '费用' },
  landingFee: { en: 'Landing fee', zh: '着陆费' },
  fee: { en: 'Other charge', zh: '其他费用' },
  pay: { en: 'Pay', zh: '课酬' },
  standbyPay: { en: 'Standby pay', zh: '待命津贴' },
  cost: { en: 'Aircraft cost', zh: '飞机成本' },
  schoolLandingFee: { en: "School's landing fee", zh: '航校承担的着陆费' },
});

export const soloRouteLabels = defineMessages<SoloRoute>({
  LOCAL: { en: 'Local', zh: '本场' },
  CROSS_COUNTRY: { en: 'Cross-country', zh: '转场' },
});

export const checkoutTypeLabels = defineMessages<CheckoutType>({
  PILOT: { en: 'Pilot', zh: '飞行员' },
  CFI: { en: 'CFI', zh: '教员（CFI）' },
});
