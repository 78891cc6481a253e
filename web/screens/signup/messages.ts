import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  title: { en: 'Create an account', zh: '注册账户' },
  intro: {
    en: 'For students and renting pilots. The office approves each new account.',
    zh: '供学员和租机飞行员使用，新账户需经办公室审核。',
  },
  name: { en: 'Full name', zh: '姓名' },
  signUp: { en: 'Sign Up', zh: '注册' },
  verifyTitle: { en: 'Check your email', zh: '请查收邮件' },
  verified: { en: 'Your email is confirmed. Please sign in.', zh: '邮箱已确认，请登录。' },
});
