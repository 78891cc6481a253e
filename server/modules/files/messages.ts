import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  noSuchFile: { en: 'This file no longer exists.', zh: '该文件已不存在。' },
});
