import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Flight Log', zh: '飞行记录' },
  heading: { en: '{type}, {date}', zh: '{type}，{date}' },
  billing: { en: 'Billing', zh: '账单' },
  invalid: { en: 'Invalid flight data', zh: '飞行记录无效' },
  invalidHint: {
    en: 'This log was deleted, or is not one that you may see.',
    zh: '该记录已被删除，或您无权查看。',
  },
  savedBy: { en: 'Saved by {name}, {when}', zh: '{name} 保存于 {when}' },
  savedAt: { en: 'Saved {when}', zh: '保存于 {when}' },
  onSchedule: { en: 'Show on the schedule', zh: '在排班中查看' },

  flown: { en: 'Meters and landings', zh: '读数与着陆' },
  meterSpan: { en: '{pre} – {post}', zh: '{pre} – {post}' },
  landingsAt: { en: '{count} at {airport}', zh: '{airport} {count} 次' },
  noAmounts: { en: 'Nothing on this log is billed or paid to you.', zh: '此记录没有与您相关的费用或课酬。' },

  voided: { en: 'Voided {when}: {reason}', zh: '已于 {when} 作废：{reason}' },
  monthClosed: {
    en: 'This month is closed. Reopen it on the Month End page to change the log.',
    zh: '该月已结账。如需修改，请先在月结页面重新开放。',
  },
  mismatch: {
    en: "The aircraft's previous flight, on {date}, ended at tach {tach} and Hobbs {hobbs}. A flight may be missing, or a reading mistyped.",
    zh: '该飞机上一次飞行（{date}）结束时 Tach 为 {tach}，Hobbs 为 {hobbs}。可能漏记了飞行，或读数有误。',
  },
  needsPricing: {
    en: 'A rate was not set when this log was saved. Set it, then use the recalculated amounts here.',
    zh: '保存此记录时有费率尚未设置。请先设置费率，再在此采用重新计算的金额。',
  },

  files: { en: 'Files', zh: '文件' },
  viewFiles: { en: 'View Files', zh: '查看文件' },
  evidencePending: {
    en: 'The file for this late or missed lesson has not arrived. Add it here.',
    zh: '此次迟到、取消或缺席的证明文件尚未上传，请在此补传。',
  },

  updated: { en: 'Flight log updated successfully!', zh: '飞行记录更新成功！' },
  reason: { en: 'Reason', zh: '原因' },
  editReason: { en: 'Reason for the change', zh: '修改原因' },
  notRecalculated: {
    en: 'Amounts are not recalculated on edit. Update them by hand, or use these.',
    zh: '修改记录不会自动重算金额。请手动更新，或采用以下金额。',
  },
  ownRates: {
    en: "At the log's own rates, and today's where it had none.",
    zh: '按此记录原有费率计算，缺少的费率按今日费率。',
  },
  amountChange: { en: '{from} → {to}', zh: '{from} → {to}' },
  useRecalculated: { en: 'Use the recalculated amounts', zh: '采用重新计算的金额' },
  reload: { en: 'Load the latest version', zh: '加载最新版本' },

  deleteTitle: { en: 'Delete this log?', zh: '删除此记录？' },
  undoBody: {
    en: 'Its amounts are reversed, and its booking reopens if the time is still free.',
    zh: '相关金额将被冲销；若该时段仍空闲，预约将恢复。',
  },
  deleteAction: { en: 'Delete log', zh: '删除记录' },
  deleted: { en: 'Flight log deleted', zh: '飞行记录已删除' },
  void: { en: 'Void', zh: '作废' },
  voidTitle: { en: 'Void this log?', zh: '作废此记录？' },
  voidKeeps: { en: 'The log and its files stay on record.', zh: '记录及其文件将保留备查。' },
  voidAction: { en: 'Void log', zh: '作废记录' },
  voidDone: { en: 'Flight log voided', zh: '飞行记录已作废' },
});
