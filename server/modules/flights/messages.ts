import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  notFound: { en: 'This log does not exist.', zh: '该记录不存在。' },
  personNotFound: { en: 'This person is not in the directory.', zh: '名录中没有此人。' },
  aircraftNotFound: { en: 'Aircraft not found', zh: '未找到该飞机' },
  bookingNotFound: { en: 'This booking does not exist.', zh: '该预约不存在。' },
  bookingLogged: { en: 'This booking already has a log.', zh: '该预约已有飞行记录。' },
  bookingOfOthers: {
    en: 'This log shares no person or aircraft with that booking.',
    zh: '此记录的人员和飞机均与该预约不符。',
  },
  notAnInstructor: { en: '{name} is not an instructor.', zh: '{name} 不是教员。' },
  notAStudent: { en: '{name} is not a student.', zh: '{name} 不是学员。' },
  notARenter: { en: '{name} is neither a student nor an instructor.', zh: '{name} 既不是学员也不是教员。' },
  skippedTime: {
    en: 'The clocks went forward past {time} on {date}.',
    zh: '{date} 因夏令时调整，不存在 {time} 这一时刻。',
  },
  nobodyPays: { en: 'Nobody pays for this log, so it takes no payment.', zh: '此记录无付款人，不能登记付款。' },
  renterPaysByTransaction: {
    en: "Record an instructor's payment on the Payment form.",
    zh: '教员的付款请在付款表单中登记。',
  },
  nobodyToCharge: {
    en: 'Nobody pays for this log. Recalculate the amounts or set this one to 0.',
    zh: '此记录无付款人。请重新计算金额，或将此项设为 0。',
  },
  nobodyToPay: {
    en: 'This log has no instructor. Recalculate the amounts or set this one to 0.',
    zh: '此记录没有教员。请重新计算金额，或将此项设为 0。',
  },
  noAircraftCost: {
    en: 'This log has no aircraft. Recalculate the amounts or set this one to 0.',
    zh: '此记录没有飞机。请重新计算金额，或将此项设为 0。',
  },
  unbilled: { en: 'An unbilled log has no amounts.', zh: '不计费的记录没有金额。' },
  tooLarge: {
    en: 'This comes to more than a log can hold. Check the rates.',
    zh: '金额超出单条记录上限，请核对费率。',
  },
  stale: {
    en: 'Someone changed this log after you opened it. Reload it to see their change.',
    zh: '您打开后此记录已被他人修改，请重新加载以查看。',
  },
  voided: { en: 'This log is void and cannot change.', zh: '此记录已作废，不能更改。' },
  hasFiles: { en: 'A log with files cannot be deleted. Void it instead.', zh: '带有文件的记录不能删除，请改为作废。' },
  reasonRequired: { en: 'Give a reason.', zh: '请填写原因。' },
  deletedSince: { en: 'This log was saved before, and has since been deleted.', zh: '此记录此前已保存，之后被删除。' },
});
