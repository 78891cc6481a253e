// What the export screen, the export button and the server agree on.
import { defineMessages } from './messages';

export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const LOGBOOK_FORMATS = ['foreflight', 'myflightbook'] as const;
export type LogbookFormat = (typeof LOGBOOK_FORMATS)[number];

/** A number is decimal text, so that it is written with exactly its digits. Anything else is text, whatever it looks like. */
export type ExportCell = string | { number: string } | null;

export interface ExportTable {
  headings: string[];
  rows: ExportCell[][];
}

export const datasetLabels = defineMessages({
  people: { en: 'People', zh: '人员' },
  aircraft: { en: 'Aircraft', zh: '飞机' },
  airports: { en: 'Airports', zh: '机场' },
  bookings: { en: 'Bookings', zh: '预约' },
  flights: { en: 'Flights', zh: '飞行记录' },
  transactions: { en: 'Transactions', zh: '收付记录' },
  ledger: { en: 'Ledger', zh: '账簿' },
  'closed-months': { en: 'Closed months', zh: '已结账月份' },
  'maintenance-items': { en: 'Maintenance items', zh: '维护项目' },
  'maintenance-history': { en: 'Maintenance history', zh: '维修历史' },
  'meter-readings': { en: 'Meter readings', zh: '仪表读数' },
  squawks: { en: 'Squawks', zh: '故障报告' },
  unavailability: { en: 'Unavailability', zh: '不可用时段' },
  endorsements: { en: 'Endorsements', zh: '签注' },
  'training-progress': { en: 'Training progress', zh: '训练进度' },
  'prior-flights': { en: 'Flights flown elsewhere', zh: '校外飞行记录' },
  'prior-totals': { en: 'Prior experience totals', zh: '既往经历合计' },
  'confirmed-requirements': { en: 'Confirmed requirements', zh: '已确认的经历要求' },
  files: { en: 'List of uploaded files', zh: '已上传文件清单' },
  enquiries: { en: 'Discovery requests', zh: '体验飞行申请' },
  'edit-history': { en: 'Edit history', zh: '修改历史' },
});
export type DatasetName = keyof typeof datasetLabels;
export const DATASET_NAMES = Object.keys(datasetLabels) as DatasetName[];

/** These can be narrowed to a period. Whoever reads the reports may export them; the rest are an admin's. */
export const DATED_DATASETS: readonly DatasetName[] = ['bookings', 'flights', 'transactions', 'ledger'];
