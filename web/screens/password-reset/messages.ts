import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  forgotTitle: { en: 'Forgot your password?', zh: '忘记密码？' },
  forgotIntro: {
    en: 'We will email you a code to choose a new one.',
    zh: '我们将通过邮件发送验证码，供您设置新密码。',
  },
  sendCode: { en: 'Send code', zh: '发送验证码' },
  haveCode: { en: 'I already have a code', zh: '我已有验证码' },
  resetTitle: { en: 'Reset your password', zh: '重置密码' },
  resetIntro: {
    en: 'If {email} has an account, a code is on its way there.',
    zh: '如果 {email} 已注册，验证码将发送到该邮箱。',
  },
  passwordsDiffer: { en: 'Passwords do not match', zh: '两次输入的密码不一致' },
  reset: { en: 'Reset password', zh: '重置密码' },
  done: { en: 'Your password is changed. Please sign in.', zh: '密码已修改，请登录。' },
});
