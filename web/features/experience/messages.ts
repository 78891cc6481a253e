import { defineMessages } from '../../../server/shared/messages';

export const currencyLabels = defineMessages({
  DAY: { en: 'Passengers by day', zh: '昼间载客' },
  NIGHT: { en: 'Passengers at night', zh: '夜间载客' },
  INSTRUMENT: { en: 'Instrument', zh: '仪表' },
});

export const currencyCounts = defineMessages<keyof typeof currencyLabels>({
  DAY: {
    en: '{count, plural, one {# landing} other {# landings}} in 90 days; {required} needed',
    zh: '90 天内 {count} 次着陆，需 {required} 次',
  },
  NIGHT: {
    en: '{count, plural, one {# night full stop} other {# night full stops}} in 90 days; {required} needed',
    zh: '90 天内 {count} 次夜间全停，需 {required} 次',
  },
  INSTRUMENT: {
    en: '{count, plural, one {# approach} other {# approaches}} in 6 months; {required} needed',
    zh: '6 个月内 {count} 次进近，需 {required} 次',
  },
});

export const programTabs = defineMessages({
  PPL: { en: 'Private', zh: '私照' },
  IR: { en: 'Instrument', zh: '仪表' },
  CPL: { en: 'Commercial', zh: '商照' },
});

export const messages = defineMessages({
  experience: { en: 'Flight experience', zh: '飞行经历' },
  sources: {
    en: 'From the school’s logs{hours, plural, =0 {} other {, plus # h of prior totals}}{entries, plural, =0 {} one {, plus # logbook entry} other {, plus # logbook entries}}.',
    zh: '依据航校的飞行记录{hours, plural, =0 {} other {，另加既往经历 # 小时}}{entries, plural, =0 {} other {，另加 # 条个人飞行记录}}。',
  },
  advice: {
    en: 'For single-engine airplanes. The pilot’s logbook and the examiner decide.',
    zh: '适用于单发飞机。最终以飞行经历记录本和考试员的判断为准。',
  },
  currency: { en: 'Currency', zh: '近期经历' },
  currentThrough: { en: 'Through {date}', zh: '有效至 {date}' },
  lapsed: { en: 'Lapsed after {date}', zh: '{date} 后已失效' },
  notCurrent: { en: 'Not current', zh: '未满足' },
  needsHolding: {
    en: 'Holding and tracking need an instructor’s confirmation.',
    zh: '等待程序和航迹跟踪须经教员确认。',
  },
  confirmHolding: { en: 'Confirm holding', zh: '确认等待程序' },
  requirements: { en: 'Requirements', zh: '经历要求' },
  percentMet: { en: '{percent}% of the required experience', zh: '已完成所需经历的 {percent}%' },
  hoursOf: { en: '{achieved} / {required} h', zh: '{achieved} / {required} 小时' },
  countOf: { en: '{achieved} / {required}', zh: '{achieved} / {required}' },
  met: { en: 'Met', zh: '已满足' },
  toConfirm: { en: 'Confirmed by an instructor', zh: '由教员确认' },
  toConfirmHint: { en: 'Logs cannot prove these.', zh: '这些项目无法由飞行记录证明。' },
  notConfirmed: { en: 'Not confirmed', zh: '未确认' },
  confirmedBy: { en: 'Flown {date}; confirmed by {name}', zh: '{date} 完成，{name} 确认' },
  confirm: { en: 'Confirm', zh: '确认' },
  takeBack: { en: 'Take back', zh: '撤回' },
  takeBackTitle: { en: 'Take back this confirmation?', zh: '撤回这项确认？' },
  confirmTitle: { en: 'Confirm a requirement', zh: '确认经历要求' },
  flownOn: { en: 'Flown on', zh: '完成日期' },
  details: { en: 'Route or details', zh: '航线或详情' },
  priorExperience: { en: 'Prior experience', zh: '既往经历' },
  priorHint: {
    en: 'Totals for flying that is in no log here. They count toward requirements, but not toward currency.',
    zh: '填写本系统记录之外的飞行总量。它们计入经历要求，但不计入近期经历。',
  },

  endorsements: { en: 'Signed endorsements', zh: '已签署的签注' },
  noEndorsements: { en: 'No endorsements recorded', zh: '还没有签注记录' },
  noEndorsementsHint: {
    en: 'Record each one as it is signed, so that solo flights are checked by make and model.',
    zh: '签注后请及时录入，以便按机型检查单飞资格。',
  },
  noEndorsementsYet: { en: 'They appear here once the school records them.', zh: '航校录入后会显示在这里。' },
  record: { en: 'Record endorsement', zh: '录入签注' },
  recorded: { en: 'Endorsement recorded', zh: '签注已录入' },
  endorsement: { en: 'Endorsement', zh: '签注' },
  signedOn: { en: 'Signed on', zh: '签注日期' },
  signedBy: { en: 'Signed by {name} on {date}', zh: '{name} 于 {date} 签署' },
  instructor: { en: 'Instructor', zh: '教员' },
  model: { en: 'Make and model', zh: '机型' },
  validUntil: { en: 'Valid through', zh: '有效至' },
  validityHint: { en: 'Leave empty for {date}.', zh: '留空则为 {date}。' },
  noExpiry: { en: 'Leave empty if it does not lapse.', zh: '长期有效则留空。' },
  certificate: { en: 'Instructor’s certificate number', zh: '教员执照编号' },
  limitations: { en: 'Limitations or remarks', zh: '限制或备注' },
  valid: { en: 'Valid', zh: '有效' },
  expired: { en: 'Expired {date}', zh: '已于 {date} 到期' },
  withdrawn: { en: 'Withdrawn', zh: '已撤销' },
  withdraw: { en: 'Withdraw', zh: '撤销' },
  withdrawTitle: { en: 'Withdraw this endorsement', zh: '撤销此签注' },
  reason: { en: 'Reason', zh: '原因' },
  checkouts: { en: 'Checkouts', zh: '放飞检查' },
  checkoutsHint: { en: 'By model, from checkout logs.', zh: '按机型列出，来自放飞检查记录。' },
});
