import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Export', zh: '导出' },
  subtitle: { en: 'The school’s records as files that open in Excel.', zh: '将航校记录导出为可用 Excel 打开的文件。' },
  everything: { en: 'Download everything', zh: '下载全部数据' },
  activity: { en: 'Flying and money', zh: '飞行与财务' },
  activityHint: { en: 'Leave the dates empty for all time.', zh: '日期留空则导出全部。' },
  from: { en: 'From', zh: '开始日期' },
  to: { en: 'To', zh: '结束日期' },
  backwards: { en: 'This is before the first date.', zh: '不能早于开始日期。' },
  records: { en: 'Other records', zh: '其他记录' },
  quickBooks: { en: 'QuickBooks Online invoices', zh: 'QuickBooks Online 发票' },
  quickBooksHint: {
    en: 'One invoice for each customer, of the month’s charges. Payments are left out. Close the month first, so that no invoice changes afterwards.',
    zh: '每位客户一张发票，列出当月费用，不含付款。请先结账，以免发票之后变动。',
  },
  invoices: { en: 'Download invoices', zh: '下载发票' },
  logbook: { en: 'A pilot’s logbook', zh: '飞行员经历记录本' },
  logbookHint: {
    en: 'Their flights here, ready for ForeFlight or MyFlightbook.',
    zh: '在本校的飞行记录，可导入 ForeFlight 或 MyFlightbook。',
  },
  pilot: { en: 'Pilot', zh: '飞行员' },
});
