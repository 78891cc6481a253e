import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  title: { en: 'Sample mailbox', zh: '示例邮箱' },
  lead: {
    en: 'The demo sends no mail. Here is what it would have sent, newest first.',
    zh: '演示环境不会真正发送邮件。以下是本应发出的邮件，最新的在前。',
  },
  empty: { en: 'Nothing yet. Book or cancel a lesson, then come back.', zh: '暂无邮件。预约或取消一节课后再来看看。' },
  to: { en: 'To {recipient}', zh: '收件人：{recipient}' },
});
