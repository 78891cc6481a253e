import { defineMessages } from '../../shared/messages';

export const messages = defineMessages({
  noSuchAircraft: { en: 'Aircraft not found', zh: '未找到该飞机' },
  noSuchItem: { en: 'This aircraft has no such maintenance item.', zh: '该飞机没有此维修项目。' },
  noSuchReading: { en: 'This reading no longer exists.', zh: '该读数已不存在。' },
  tailNumber: {
    en: 'A tail number is 2 to 10 letters, digits and hyphens, such as N738TW.',
    zh: '机号应为 2 至 10 位字母、数字或连字符，例如 N738TW。',
  },
  tailNumberTaken: {
    en: '{archived, select, true {{tailNumber} is in the archive. Unarchive it instead.} other {{tailNumber} is already in the fleet.}}',
    zh: '{archived, select, true {{tailNumber} 已归档，请直接取消归档。} other {机队中已有 {tailNumber}。}}',
  },
  hasBookings: {
    en: '{tailNumber} has {count, plural, one {# future booking} other {# future bookings}}. Move or cancel {count, plural, one {it} other {them}} first.',
    zh: '{tailNumber} 还有 {count} 个未来的预约，请先改期或取消。',
  },
  afterToday: { en: 'A reading cannot be dated after today.', zh: '读数日期不能晚于今天。' },
  skippedTime: { en: 'The clocks skip this time on that day.', zh: '当天因夏令时调整，不存在该时刻。' },
  whichMeter: {
    en: 'Enter the reading of the new tach, the new Hobbs, or both.',
    zh: '请填写新 Tach 表或新 Hobbs 表的读数。',
  },
  beforeReplacement: {
    en: 'A meter was replaced after this time. Delete that replacement first.',
    zh: '该时间之后已有换表记录，请先删除该记录。',
  },
  openingStays: {
    en: 'The opening reading cannot be deleted. Record a new reading to correct it.',
    zh: '初始读数不能删除，如需更正请登记新的读数。',
  },
  needsInterval: { en: 'Give an interval in hours, in months, or both.', zh: '请填写小时间隔或月数间隔，或两者都填。' },
  notByHours: { en: 'This item is not due by hours.', zh: '该项目不按小时计算到期。' },
  notByDate: { en: 'This item is not due by date.', zh: '该项目不按日期计算到期。' },
  dueBeforeDone: { en: 'Next Due must come after Last Done.', zh: '下次到期必须晚于上次完成。' },
  standardItem: { en: 'Only a custom item can be renamed or removed.', zh: '只有自定义项目可以重命名或删除。' },
  itemNameTaken: { en: 'This aircraft already has an item with this name.', zh: '该飞机已有同名项目。' },
  tooManyItems: { en: 'An aircraft has at most {limit} maintenance items.', zh: '每架飞机最多 {limit} 个维修项目。' },
});
