import { defineMessages } from '../../shared/messages';
import type { PartyField } from '../../shared/schedule/bookings';

export const requiredMessages = defineMessages<PartyField>({
  aircraftId: { en: 'Choose an aircraft.', zh: '请选择飞机。' },
  instructorId: { en: 'Choose an instructor.', zh: '请选择教员。' },
  studentId: { en: 'Choose a student.', zh: '请选择学员。' },
  pilotId: { en: 'Choose a pilot.', zh: '请选择飞行员。' },
  guestName: { en: 'Enter the guest’s name.', zh: '请输入体验者姓名。' },
});

export const messages = defineMessages({
  notFound: { en: 'This booking no longer exists.', zh: '该预约已不存在。' },
  rangeBackwards: { en: 'to must not come before from.', zh: 'to 不能早于 from。' },
  rangeTooLong: { en: 'Ask for at most {days} days at a time.', zh: '每次最多查询 {days} 天。' },
  aircraftNotFound: { en: 'Aircraft not found', zh: '未找到该飞机' },
  personNotFound: { en: 'This person is not in the school’s directory.', zh: '航校名录中没有此人。' },
  notForType: { en: '{field} does not apply to this type of booking.', zh: '此类预约不适用 {field}。' },
  archived: { en: '{name} is archived.', zh: '{name} 已归档。' },
  notApproved: { en: '{name} is still awaiting approval.', zh: '{name} 尚待审批。' },
  notInstructor: { en: 'This person is not an instructor.', zh: '此人不是教员。' },
  notStudent: { en: 'This person is not a student.', zh: '此人不是学员。' },
  notPilot: { en: 'This person is neither a student nor an instructor.', zh: '此人既不是学员也不是教员。' },
  samePerson: { en: 'One person cannot take two places in a booking.', zh: '同一人不能在一个预约中担任两个角色。' },
  offSchedule: { en: '{name} is not on the schedule.', zh: '{name} 不在排班表中。' },
  endBeforeStart: { en: 'The end must come after the start.', zh: '结束时间必须晚于开始时间。' },
  tooLong: { en: 'A booking ends at most {days} days after it starts.', zh: '预约最晚须在开始后 {days} 天内结束。' },
  skippedTime: {
    en: '{time} does not exist on {date}, because the clocks go forward.',
    zh: '由于夏令时调整，{date} 没有 {time} 这个时刻。',
  },
  conflict: { en: '{name} is already booked {period}.', zh: '{name} 在 {period} 已有预约。' },
  unavailable: { en: '{name} is unavailable {period}.', zh: '{name} 在 {period} 不可用。' },
  overlapsItself: {
    en: 'The booking on {date} would start before the previous one ends.',
    zh: '{date} 的预约会在上一次结束之前开始。',
  },
  repeatNeedsDays: { en: 'Choose at least one day of the week.', zh: '请至少选择一周中的一天。' },
  repeatTooLong: { en: 'A booking repeats for at most {weeks} weeks.', zh: '预约最多重复 {weeks} 周。' },
  repeatEmpty: {
    en: 'None of the chosen days falls between the first and the last date.',
    zh: '起止日期之间没有所选的星期。',
  },
  stale: {
    en: 'Someone else changed this booking while you were editing it.',
    zh: '在您编辑期间，其他人修改了此预约。',
  },
  notEditable: { en: 'A completed or cancelled booking cannot be edited.', zh: '已完成或已取消的预约不能编辑。' },
  checkedOut: {
    en: 'This flight has been checked out, so its day and aircraft cannot change. Undo the check-out, or cancel it and book again.',
    zh: '该航班已放行，不能更改日期或飞机。请撤销放行，或取消后重新预约。',
  },
  alreadyCancelled: { en: 'This booking is already cancelled.', zh: '该预约已取消。' },
  cancelFirst: { en: 'Only a cancelled booking can be deleted.', zh: '只能删除已取消的预约。' },
  hasLog: { en: 'This booking has a flight log, so it cannot be deleted.', zh: '该预约已有飞行记录，不能删除。' },
  selfType: { en: 'Ask the office to make this type of booking.', zh: '此类预约请联系办公室办理。' },
  selfNotice: {
    en: 'Booking for yourself needs {hours, plural, one {# hour’s} other {# hours’}} notice. Ask the office.',
    zh: '自助预约须提前 {hours} 小时，请联系办公室。',
  },
  selfLimit: {
    en: 'You can have at most {limit, plural, one {# open booking} other {# open bookings}}.',
    zh: '您最多可有 {limit} 个未完成的预约。',
  },
  selfCancelNotice: {
    en: 'Cancelling for yourself needs {hours, plural, one {# hour’s} other {# hours’}} notice. Ask the office.',
    zh: '自助取消须提前 {hours} 小时，请联系办公室。',
  },
});
