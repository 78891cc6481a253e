import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  aircraftNotFound: { en: 'Aircraft not found', zh: '未找到该飞机' },
  payment: { en: 'Payment', zh: '付款' },
  schedule: { en: 'Schedule', zh: '排班' },
  experience: { en: 'Experience', zh: '飞行经历' },
  sections: { en: 'Sections', zh: '栏目' },
  records: { en: 'Records', zh: '档案项目' },
  details: { en: 'Details', zh: '基本信息' },
  editPart: { en: 'Edit {part}', zh: '编辑{part}' },
  editRecords: { en: 'Edit records', zh: '编辑档案' },
  viewHome: { en: 'View home', zh: '查看其首页' },
  alsoInstructs: { en: 'Also instructs', zh: '兼任教员' },
});
