import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  home: { en: 'Home', zh: '首页' },
  welcome: { en: 'Welcome aboard, {name}', zh: '欢迎登机，{name}' },
});
