import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  billing: { en: 'Billing', zh: '账单' },
  payroll: { en: 'Payroll', zh: '薪酬' },
  pastStatements: { en: 'Past statements', zh: '往期对账单' },
  noPastStatements: {
    en: 'Each month’s statement appears here once the month has ended.',
    zh: '每月结束后，当月的对账单会显示在这里。',
  },
  notFound: { en: 'This account was not found', zh: '找不到该账户' },
});
