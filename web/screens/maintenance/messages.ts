import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Maintenance', zh: '维修' },
  summary: {
    en: '{aircraft} aircraft · {overdue, plural, =0 {nothing overdue} one {# item overdue} other {# items overdue}}{soon, plural, =0 {} other { · # due soon}}{missing, plural, =0 {} other { · # never recorded}}',
    zh: '{aircraft} 架飞机 · {overdue, plural, =0 {无逾期项目} other {# 项逾期}}{soon, plural, =0 {} other { · # 项即将到期}}{missing, plural, =0 {} other { · # 项尚未登记}}',
  },
  meters: { en: 'Tach {tach} · Hobbs {hobbs}', zh: 'Tach {tach} · Hobbs {hobbs}' },
  updateReadingsOf: { en: 'Update readings of {tailNumber}', zh: '更新 {tailNumber} 的读数' },
  recordHint: { en: 'Choose an item to record work on it.', zh: '点击某个项目即可登记完成情况。' },
  details: { en: 'Details and history', zh: '详情与历史' },
  empty: { en: 'No aircraft yet', zh: '还没有飞机' },
  emptyHint: {
    en: 'Once an admin or manager adds an aircraft, its inspections are tracked here.',
    zh: '管理员或经理添加飞机后，可在这里跟踪各项检查。',
  },
});
