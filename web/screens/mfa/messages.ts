import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  codeTitle: { en: 'Two-step verification', zh: '两步验证' },
  setupTitle: { en: 'Set up two-step verification', zh: '设置两步验证' },
  setupIntro: {
    en: 'The school keeps passports and money here, so a password alone is not enough. Choose a second way to prove that it is you.',
    zh: '系统中保存着护照和财务信息，仅凭密码并不足够。请再选择一种验证身份的方式。',
  },
  signOut: { en: 'Sign Out', zh: '退出登录' },
});
