import type { Message } from '../../../server/shared/messages';

/** Apart from the page's other messages, since the route is in the first download. */
export const title: Message = { en: 'Privacy & Security', zh: '隐私与安全' };
