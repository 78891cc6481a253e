import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  personNotFound: { en: 'This person was not found.', zh: '未找到此人。' },
  endorsementNotFound: { en: 'This endorsement was not found.', zh: '未找到此签注。' },
  instructorRequired: { en: 'Choose the instructor who signed it.', zh: '请选择签字的教员。' },
  ownEndorsement: { en: 'Nobody can sign for themselves.', zh: '不能为自己签注。' },
  modelRequired: { en: 'This endorsement is for one make and model.', zh: '此签注须指定机型。' },
  inTheFuture: { en: 'The date cannot be after today.', zh: '日期不能晚于今天。' },
  endsBeforeItStarts: { en: 'It cannot end before the day it was given.', zh: '有效期不能早于签注日期。' },
  tooLong: { en: 'The regulations allow it through {date} at most.', zh: '按法规最多有效至 {date}。' },
  reasonRequired: { en: 'Give a reason.', zh: '请填写原因。' },
  alreadyRevoked: { en: 'This endorsement is already withdrawn.', zh: '此签注已撤销。' },
  partExceedsWhole: { en: 'This cannot be more than “{whole}”.', zh: '此项不能多于“{whole}”。' },
  provedByLogs: { en: 'This requirement is counted from logs.', zh: '此项要求按飞行记录计算。' },
});
