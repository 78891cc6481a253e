import { defineMessages } from '../../shared/messages';
import type { FindingCode } from './rules/facts';

export const findingMessages = defineMessages<FindingCode>({
  GROUNDED: { en: '{name} is grounded: {text}', zh: '{name} 已停飞：{text}' },
  ANNUAL_EXPIRED: { en: 'The annual of {name} is good only through {date}.', zh: '{name} 的年检仅有效至 {date}。' },
  HUNDRED_HOUR_OVERDUE: {
    en: 'The 100-hour of {name} is overdue by {hours} h.',
    zh: '{name} 的 100 小时检已超期 {hours} 小时。',
  },
  HUNDRED_HOUR_AT_RISK: {
    en: '{name} has {hours} h to its 100-hour. Booked hours pass it with the booking on {date} at {time}.',
    zh: '{name} 距 100 小时检还剩 {hours} 小时，将在 {date} {time} 的预约中超出。',
  },
  MAINTENANCE_DUE: { en: 'Due on {name} before this flight: {list}.', zh: '{name} 在本次飞行前到期的项目：{list}。' },
  MAINTENANCE_MISSING: { en: 'Never entered for {name}: {list}.', zh: '{name} 尚未录入：{list}。' },
  METERS_OUT_OF_DATE: {
    en: 'The readings of {name} are out of date: the booking on {date} at {time} has no log.',
    zh: '{name} 的读数不是最新的：{date} {time} 的预约还没有飞行记录。',
  },
  SOLO_EXPIRED: {
    en: '{name}’s solo endorsement is good only through {date}.',
    zh: '{name} 的单飞签注仅有效至 {date}。',
  },
  SOLO_OTHER_MODEL: { en: '{name} has no solo endorsement for the {text}.', zh: '{name} 没有 {text} 机型的单飞签注。' },
  MEDICAL_EXPIRED: { en: '{name}’s medical is good only through {date}.', zh: '{name} 的体检合格证仅有效至 {date}。' },
  FLIGHT_REVIEW_EXPIRED: {
    en: '{name}’s flight review is good only through {date}.',
    zh: '{name} 的两年飞行检查仅有效至 {date}。',
  },
  TSA_EXPIRED: { en: '{name}’s TSA clearance is good only through {date}.', zh: '{name} 的 TSA 审查仅有效至 {date}。' },
  DATE_MISSING: { en: 'Never entered for {name}: {list}.', zh: '{name} 尚未录入：{list}。' },
  NOT_CHECKED_OUT: { en: '{name} has no checkout in the {text}.', zh: '{name} 尚未通过 {text} 机型的放飞检查。' },
  BALANCE_HIGH: { en: '{name} owes {amount}.', zh: '{name} 欠款 {amount}。' },
  INSTRUCTOR_DATE_EXPIRED: {
    en: 'Expired for {name} by this date: {list}.',
    zh: '{name} 届时已过期的项目：{list}。',
  },
  INSTRUCTOR_DATE_MISSING: { en: 'Never entered for {name}: {list}.', zh: '{name} 尚未录入：{list}。' },
  INSTRUCTOR_OVERBOOKED: {
    en: '{name} is booked for {hours} h of flight training in 24 hours; the limit is 8.',
    zh: '{name} 在 24 小时内已排 {hours} 小时飞行训练，上限为 8 小时。',
  },
  REFER_TO_OFFICE: { en: '{name}: refer to the office.', zh: '{name}：请咨询办公室。' },
});

export const messages = defineMessages({
  /** A finding is worded in both languages before the reader's is known. */
  notReady: { en: '{reason}', zh: '{reason}' },
  rangeBackwards: { en: 'The last day is before the first.', zh: '结束日期早于开始日期。' },
  rangeTooLong: { en: 'Ask for at most {days} days.', zh: '最多查询 {days} 天。' },
  expirySubject: {
    en: '{name}: {item} expires {days, plural, =0 {today} one {in # day} other {in # days}}',
    zh: '{name}：{item}{days, plural, =0 {今天到期} other {将在 # 天后到期}}',
  },
  expiryOwn: {
    en: 'Hello {name},\n\nThe date that {school} holds for your {item} is good through {date}. Please renew it and tell the office, so that your flights are not held up.\n\n{url}',
    zh: '{name}，您好：\n\n您在{school}登记的{item}有效至 {date}。请及时更新并告知办公室，以免影响飞行。\n\n{url}',
  },
  expiryOffice: {
    en: 'The {item} date of {name} at {school} is good through {date}. Enter the new date once it is renewed.\n\n{url}',
    zh: '{school}的 {name}：{item}有效至 {date}。更新后请录入新的日期。\n\n{url}',
  },
});
