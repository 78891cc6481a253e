import type { Message } from '../../../server/shared/messages';

// Apart from the screen's other messages, as the navigation loads it on every page.
export const title: Message = { en: 'Month End', zh: '月末结账' };
