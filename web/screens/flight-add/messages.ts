import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Add Log', zh: '添加飞行记录' },
  submit: { en: 'Submit', zh: '提交' },
  submitHours: { en: 'Submit · {hours} h', zh: '提交 · {hours} 小时' },
  submitted: { en: 'Flight log submitted successfully!', zh: '飞行记录提交成功！' },
  viewLast: { en: 'View the log just saved', zh: '查看刚保存的记录' },
  uploadFailed: {
    en: 'The log is saved, but a file did not upload. Do not submit the log again: add the file here, or contact support.',
    zh: '记录已保存，但有文件未能上传。请勿重复提交记录：可在此补传文件，或联系技术支持。',
  },
  withInstructor: { en: 'with {instructor}', zh: '教员：{instructor}' },
  evidence: { en: 'Evidence', zh: '证明文件' },
  evidenceHint: {
    en: 'A photo or screenshot that shows the late arrival, cancellation or no-show.',
    zh: '能证明迟到、取消或缺席的照片或截图。',
  },
  files: { en: 'Files', zh: '文件' },
  notYours: { en: 'You can log only as the instructor or the renter.', zh: '只能以教员或租机人本人的身份添加记录。' },
  amountsHint: { en: 'The amounts appear as you fill in the log.', zh: '填写记录后将显示金额。' },

  draftRestored: { en: 'Your unsent draft is back.', zh: '已恢复尚未提交的草稿。' },
  chooseFilesAgain: { en: 'Choose its files again.', zh: '请重新选择文件。' },
  discard: { en: 'Discard', zh: '放弃草稿' },
  waitingForSignal: {
    en: 'Not sent yet. The log is kept on this device, and goes out when the connection is back.',
    zh: '尚未发送。记录已保存在本设备，网络恢复后将自动提交。',
  },
  savedEarlier: {
    en: 'An earlier attempt at this log was saved, without your latest changes. Check it in the flight log.',
    zh: '此记录此前已提交成功，但不含您之后的修改。请在飞行记录中核对。',
  },
  startNew: { en: 'Start a new log', zh: '新建记录' },

  bookingGone: { en: 'This booking does not exist', zh: '该预约不存在' },
  bookingGoneHint: {
    en: 'It may have been deleted. You can still log the flight.',
    zh: '预约可能已被删除，仍可直接添加记录。',
  },
  withoutBooking: { en: 'Log without a booking', zh: '不关联预约添加记录' },
  alreadyLogged: { en: 'This booking already has a log', zh: '该预约已有飞行记录' },
  viewLog: { en: 'View the log', zh: '查看记录' },
});
