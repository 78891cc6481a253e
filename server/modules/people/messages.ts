import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  emailTaken: { en: 'Someone in this school already has this email address.', zh: '本校已有人使用该邮箱地址。' },
});
