import { defineMessages } from '../../server/shared/messages';

/** Words that many screens use. */
export const common = defineMessages({
  add: { en: 'Add', zh: '添加' },
  back: { en: 'Back', zh: '返回' },
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  confirm: { en: 'Confirm', zh: '确认' },
  delete: { en: 'Delete', zh: '删除' },
  edit: { en: 'Edit', zh: '编辑' },
  save: { en: 'Save', zh: '保存' },
  saved: { en: 'Saved', zh: '已保存' },
  view: { en: 'View', zh: '查看' },
  retry: { en: 'Try again', zh: '重试' },
  yes: { en: 'Yes', zh: '是' },
  no: { en: 'No', zh: '否' },
  total: { en: 'Total', zh: '合计' },
  actions: { en: 'Actions', zh: '操作' },
  loading: { en: 'Loading...', zh: '加载中…' },
  noData: { en: 'No data', zh: '暂无数据' },
  required: { en: 'This is required.', zh: '此项为必填项。' },
  unexpected: { en: 'An unexpected error occurred', zh: '发生了意外错误' },
  amountDue: { en: 'Amount due', zh: '应付金额' },
  credit: { en: 'Credit', zh: '账户结余' },
  settled: { en: 'Nothing due', zh: '已结清' },
});

export const messages = defineMessages({
  product: { en: 'Runup', zh: 'Runup' },
  previousMonth: { en: 'Previous month', zh: '上个月' },
  nextMonth: { en: 'Next month', zh: '下个月' },
  previousYear: { en: 'Previous year', zh: '上一年' },
  nextYear: { en: 'Next year', zh: '下一年' },
  chooseMonth: { en: '{month}: choose a month', zh: '{month}：选择月份' },
  sortBy: { en: 'Sort by', zh: '排序方式' },
  reverseOrder: { en: 'Reverse the order', zh: '反转顺序' },
  hourUnit: { en: 'h', zh: '小时' },
  timePattern: { en: 'hh:mm', zh: '时:分' },
  notATime: { en: 'Enter a 24-hour time, such as 14:30.', zh: '请输入 24 小时制时间，例如 14:30。' },
  otherLanguage: { en: '中文', zh: 'English' },
});
