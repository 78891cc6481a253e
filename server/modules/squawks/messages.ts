import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  notFound: { en: 'This squawk was not found.', zh: '未找到此故障报告。' },
  aircraftNotFound: { en: 'Aircraft not found', zh: '未找到该飞机' },
  descriptionRequired: { en: 'Say what is wrong.', zh: '请描述故障。' },
  noteRequired: { en: 'Say why the aircraft may fly.', zh: '请说明飞机可以飞行的原因。' },
  alreadyDecided: {
    en: 'Someone has already done this. Look at the squawk again.',
    zh: '已有人处理过，请重新查看此故障报告。',
  },
  notGrounded: { en: 'This squawk does not ground the aircraft.', zh: '此故障报告并未使飞机停飞。' },
  groundedSubject: { en: '{tailNumber} is grounded', zh: '{tailNumber} 已停飞' },
  groundedText: {
    en: 'Hello {name},\n\n{tailNumber} has been grounded: {description}\n\n{count, plural, one {This booking of yours is} other {These bookings of yours are}} affected:\n{bookings}\n\nUnless the aircraft is back by then, the school will move or cancel {count, plural, one {it} other {them}}.\n\n{url}',
    zh: '{name}，您好：\n\n{tailNumber} 已停飞：{description}\n\n您的以下 {count} 个预约受到影响：\n{bookings}\n\n如届时飞机仍未恢复，航校将为您更换飞机或取消预约。\n\n{url}',
  },
});
