import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  bookingNotFound: { en: 'This booking was not found.', zh: '未找到此预约。' },
  notAFlight: {
    en: 'Only a booking with an aircraft that is still to be flown can be checked out.',
    zh: '只有尚未飞行且带飞机的预约才能放行。',
  },
  notToday: { en: 'A booking is checked out on its own day.', zh: '预约只能在当天放行。' },
  alreadyOut: { en: 'This booking is already checked out.', zh: '此预约已放行。' },
  aircraftStillOut: {
    en: 'The aircraft is still out on the booking from {time}. Check that one in first.',
    zh: '该飞机仍在执行 {time} 开始的预约，请先为其办理归还。',
  },
  notOut: { en: 'This booking is not checked out.', zh: '此预约尚未放行。' },
  itemNotFound: { en: 'This maintenance item was not found.', zh: '未找到此维修项目。' },
});
