import { defineMessages } from '../../../server/shared/messages';

export const stageLabels = defineMessages({
  DUE_OUT: { en: 'Due out', zh: '待出发' },
  FLYING: { en: 'Flying', zh: '飞行中' },
  OVERDUE: { en: 'Overdue', zh: '超时未归' },
  AWAITING_LOG: { en: 'Back, not logged', zh: '已返回，未记录' },
});

export const emptyStageLabels = defineMessages<keyof typeof stageLabels>({
  DUE_OUT: { en: 'No more flights today', zh: '今天没有更多飞行' },
  FLYING: { en: 'Nothing in the air', zh: '没有飞机在飞' },
  OVERDUE: { en: 'Nobody is late', zh: '没有超时' },
  AWAITING_LOG: { en: 'Every flight is logged', zh: '所有飞行均已记录' },
});

export const messages = defineMessages({
  title: { en: 'Dispatch', zh: '放行' },
  wall: { en: 'Wall screen', zh: '大屏模式' },
  leaveWall: { en: 'Leave wall screen', zh: '退出大屏' },
  checkOut: { en: 'Check out', zh: '放行' },
  checkOutTitle: { en: 'Check out {tailNumber}', zh: '放行 {tailNumber}' },
  overrideAndCheckOut: { en: 'Override and check out', zh: '特批并放行' },
  checkedOut: { en: 'Checked out', zh: '已放行' },
  checkIn: { en: 'Check in', zh: '归还' },
  checkedIn: { en: 'Checked in', zh: '已归还' },
  undo: { en: 'Undo check-out', zh: '撤销放行' },
  addLog: { en: 'Add Log', zh: '添加记录' },
  outSince: { en: 'Out at {time}', zh: '{time} 出发' },
  backAt: { en: 'Back at {time}', zh: '{time} 返回' },
  neverCheckedOut: { en: 'Ended without a check-out', zh: '已结束，未办理放行' },
  late: {
    en: '{hours, plural, =0 {} other {# h }}{minutes} min late',
    zh: '超时 {hours, plural, =0 {} other {# 小时 }}{minutes} 分钟',
  },
  overridden: { en: 'Overridden', zh: '已特批' },
  openSquawks: { en: 'Open squawks', zh: '未解决的故障' },
  noSquawks: { en: 'None on this aircraft.', zh: '该飞机没有未解决的故障。' },
  squawkCount: { en: '{count, plural, one {# squawk} other {# squawks}}', zh: '{count} 项故障' },
  tach: { en: 'Tach', zh: 'Tach 读数' },
  hobbs: { en: 'Hobbs', zh: 'Hobbs 读数' },
  dueBack: { en: 'Due back', zh: '应返回' },
  groundedAircraft: { en: '{tailNumber} grounded', zh: '{tailNumber} 已停飞' },
});
