import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Sign in', zh: '登录' },
  intro: { en: 'Your schedule, logbook and billing.', zh: '查看您的排班、飞行记录和账单。' },
  forgot: { en: 'Forgot password?', zh: '忘记密码？' },
  passkey: { en: 'Sign in with a passkey', zh: '使用通行密钥登录' },
  newHere: { en: 'New student?', zh: '新学员？' },
  signUp: { en: 'Create an account', zh: '注册账户' },
  demoIntro: {
    en: 'This is a sample school, with invented people and flights. Try it as:',
    zh: '这是示例航校，人员和飞行记录均为虚构。请选择体验角色：',
  },
  orPassword: { en: 'Or with an account', zh: '或使用账户登录' },
  choosePassword: { en: 'Choose a password', zh: '设置密码' },
  choosePasswordIntro: { en: 'The one you were given was temporary.', zh: '您收到的是临时密码，请设置新密码。' },
});
