import type { ImportKind } from '../../../server/shared/imports';
import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Import', zh: '导入' },
  subtitle: {
    en: 'Bring in spreadsheets and other systems’ exports, people and aircraft first. Nothing is saved until you have seen the preview.',
    zh: '导入表格或其他系统导出的文件，请先导入人员和飞机。确认预览之前不会保存任何内容。',
  },
  what: { en: 'What to import', zh: '导入内容' },
  template: { en: 'Template', zh: '模板' },
  whose: { en: 'Whose logbook', zh: '记录本所属飞行员' },
  bill: { en: 'Bill these flights at today’s rates', zh: '按当前费率对这些飞行计费' },
  billHint: {
    en: 'Leave this off for history that the opening balances already include. A Billed column in the file overrides it.',
    zh: '如果期初余额已包含这些历史飞行，请勿开启。文件中的“Billed”列优先。',
  },
  choose: { en: 'Choose a file', zh: '选择文件' },
  chooseAgain: { en: 'Choose another file', zh: '重新选择文件' },
  drop: {
    en: 'or drop it here: CSV or XLSX, up to {megabytes} MB and {rows, number} rows',
    zh: '或拖放到此处：CSV 或 XLSX，最大 {megabytes} MB、{rows, number} 行',
  },
  tooLarge: { en: 'The file is over the limit of {limit} MB. Split it.', zh: '文件超过 {limit} MB 上限，请拆分。' },
  changed: {
    en: 'The file has changed since you chose it. Choose it again.',
    zh: '文件在选择后已被修改，请重新选择。',
  },
  interrupted: {
    en: 'The connection was lost. Check the file again: rows that went in will show as already present.',
    zh: '连接已中断。请重新检查文件：已导入的行会显示为已存在。',
  },
  reading: { en: 'Reading the file…', zh: '正在读取文件…' },
  checking: {
    en: 'Checking row {done, number} of {total, number}',
    zh: '正在检查第 {done, number} 行，共 {total, number} 行',
  },
  saving: {
    en: 'Saving row {done, number} of {total, number}',
    zh: '正在保存第 {done, number} 行，共 {total, number} 行',
  },
  checkAgain: { en: 'Check again', zh: '重新检查' },
  preview: { en: 'Preview', zh: '预览' },
  imported: { en: 'Imported', zh: '导入完成' },
  toAdd: { en: 'To add', zh: '将新增' },
  added: { en: 'Added', zh: '已新增' },
  present: { en: 'Already present', zh: '已存在' },
  problems: { en: 'Problems', zh: '问题' },
  problemsHint: {
    en: 'Nothing goes in until every problem is mended. Correct the file, then choose it again.',
    zh: '所有问题解决后才能导入。请修改文件后重新选择。',
  },
  importRows: { en: 'Import {count, plural, one {# row} other {# rows}}', zh: '导入 {count} 行' },
  row: { en: 'Row', zh: '行' },
  column: { en: 'Column', zh: '列' },
  problem: { en: 'Problem', zh: '问题' },
  showMore: { en: 'Show more ({count, number} left)', zh: '显示更多（还有 {count, number} 条）' },
  columns: { en: 'Columns', zh: '列的对应关系' },
  columnsHint: { en: 'Matched by name. Change any that is wrong.', zh: '已按名称匹配，如有错误请修改。' },
  heading: { en: 'In your file', zh: '文件中的标题' },
  samples: { en: 'First values', zh: '前几个值' },
  importedAs: { en: 'Imported as', zh: '导入为' },
  importAs: { en: 'Import “{heading}” as', zh: '将“{heading}”导入为' },
  notUsed: { en: 'Not used', zh: '不使用' },
});

export const kindHints = defineMessages<ImportKind>({
  people: {
    en: 'With their rates, opening balances and expiry dates. Nobody is invited or mailed.',
    zh: '包括费率、期初余额和各项有效期。不会发送邀请或邮件。',
  },
  aircraft: {
    en: 'With their readings and inspections. Give the readings a date if you will import older flights.',
    zh: '包括读数和检查项目。如果之后要导入更早的飞行，请填写读数日期。',
  },
  airports: { en: 'With their landing fees. They join the end of the list.', zh: '包括着陆费，将添加到列表末尾。' },
  bookings: {
    en: 'Past and future. A clash is refused, as on the schedule.',
    zh: '过去和将来的预约。与排班表一样，时间冲突会被拒绝。',
  },
  flights: {
    en: 'From a spreadsheet, Flight Circle’s flight report or Flight Schedule Pro’s flight detail.',
    zh: '可使用表格、Flight Circle 飞行报表或 Flight Schedule Pro 飞行明细。',
  },
  transactions: {
    en: 'Payments, other charges, credits, refunds and adjustments. They change balances.',
    zh: '付款、其他费用、减免、退款和调整，会改变余额。',
  },
  logbook: {
    en: 'From ForeFlight or MyFlightbook. It counts toward progress and currency, and is never billed.',
    zh: '来自 ForeFlight 或 MyFlightbook，计入训练进度和近期经历，不计费。',
  },
});

export const questions = defineMessages({
  dateOrder: { en: 'How are the dates written?', zh: '日期的书写顺序是？' },
  encoding: { en: 'What language was the file saved in?', zh: '文件以哪种语言编码保存？' },
  sheet: { en: 'Which sheet?', zh: '导入哪个工作表？' },
});

export const answers = defineMessages<string>({
  mdy: { en: 'Month first: 03/04 is March 4', zh: '月在前：03/04 是 3 月 4 日' },
  dmy: { en: 'Day first: 03/04 is April 3', zh: '日在前：03/04 是 4 月 3 日' },
  gb18030: { en: 'Chinese (GB18030)', zh: '中文（GB18030）' },
  'windows-1252': { en: 'Western (Windows-1252)', zh: '西欧（Windows-1252）' },
});

export const totalLabels = defineMessages({
  hours: { en: 'Total hours', zh: '总小时' },
  pic: { en: 'PIC', zh: '机长' },
  dual: { en: 'Dual', zh: '带飞' },
  solo: { en: 'Solo', zh: '单飞' },
  night: { en: 'Night', zh: '夜航' },
  crossCountry: { en: 'Cross-country', zh: '转场' },
  landings: { en: 'Landings', zh: '着陆次数' },
});
