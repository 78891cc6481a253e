import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  needsContact: {
    en: 'Give an email address or a phone number, so that we can reach you.',
    zh: '请留下邮箱或电话，方便我们与您联系。',
  },
  badPhone: { en: 'Enter a phone number using digits.', zh: '请输入由数字组成的电话号码。' },
  pastDate: { en: 'Choose today or a later day.', zh: '请选择今天或之后的日期。' },
  tooMany: {
    en: 'We have had many requests from you just now. Please try again later, or contact us directly.',
    zh: '您刚才提交的申请较多，请稍后再试，或直接联系我们。',
  },
  notFound: { en: 'This request no longer exists.', zh: '该申请已不存在。' },
  alreadyHandled: { en: 'Someone has already dealt with this request.', zh: '该申请已被处理。' },
  mailSubject: { en: 'Discovery flight request from {name}', zh: '{name} 申请体验飞行' },
  mailText: {
    en: '{name} has asked for a discovery flight. See the request and book it:',
    zh: '{name} 申请了体验飞行。查看申请并安排预约：',
  },
});
