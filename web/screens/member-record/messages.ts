import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  logbookEndorsements: { en: 'Logbook Endorsements', zh: '飞行经历记录本签注' },
  citizen: { en: 'Citizen', zh: '公民身份' },
  records: { en: 'Records', zh: '档案项目' },
  programHint: {
    en: 'Each program has its own documents, endorsements and tasks. Progress in the former program is kept.',
    zh: '每个课程有各自的证件、签注和科目清单。原课程的进度会保留。',
  },
  pilotHint: {
    en: 'A pilot can be booked for rentals, and keeps a flight review date.',
    zh: '租机飞行员可以预约租机，并需记录飞行检查有效期。',
  },
  chooseMember: { en: 'Choose a member to see their records.', zh: '请选择一位成员以查看其档案。' },
});
