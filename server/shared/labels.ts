import { defineMessages } from './messages';
import type {
  ActivityType,
  Attendance,
  BookingStatus,
  CancelReason,
  MaintenanceKind,
  Program,
  Role,
} from './vocabulary';

export const roleLabels = defineMessages<Role>({
  ADMIN: { en: 'Admin', zh: '管理员' },
  MANAGER: { en: 'Manager', zh: '经理' },
  INVESTOR: { en: 'Investor', zh: '投资人' },
  INSTRUCTOR: { en: 'Instructor', zh: '教员' },
  STUDENT: { en: 'Student', zh: '学员' },
});

export const programLabels = defineMessages<Program>({
  PPL: { en: 'Private Pilot License', zh: '私用驾驶员执照' },
  IR: { en: 'Instrument Rating', zh: '仪表等级' },
  CPL: { en: 'Commercial Pilot License', zh: '商用驾驶员执照' },
});

export const activityLabels = defineMessages<ActivityType>({
  TRAINING: { en: 'Training', zh: '带飞训练' },
  DISCOVERY: { en: 'Discovery', zh: '体验飞行' },
  GROUND: { en: 'Ground', zh: '地面课' },
  SOLO: { en: 'Solo', zh: '单飞' },
  RENTAL: { en: 'Rental', zh: '租机' },
  CHECKRIDE: { en: 'Checkride', zh: '实践考试' },
  CHECKOUT: { en: 'Checkout', zh: '放飞检查' },
  MAINTENANCE: { en: 'Maintenance', zh: '维修' },
  RELOCATION: { en: 'Relocation', zh: '调机' },
});

export const attendanceLabels = defineMessages<Attendance>({
  ON_TIME: { en: 'On Time', zh: '准时' },
  LATE_ARRIVE: { en: 'Late Arrive', zh: '迟到' },
  LATE_CANCEL: { en: 'Late Cancel', zh: '临时取消' },
  NO_SHOW: { en: 'No Show', zh: '缺席' },
});

export const bookingStatusLabels = defineMessages<BookingStatus>({
  SCHEDULED: { en: 'Scheduled', zh: '已预约' },
  RECURRING: { en: 'Recurring', zh: '每周重复' },
  COMPLETED: { en: 'Completed', zh: '已完成' },
  CANCELLED: { en: 'Cancelled', zh: '已取消' },
});

export const cancelReasonLabels = defineMessages<CancelReason>({
  WEATHER: { en: 'Weather', zh: '天气' },
  MAINTENANCE: { en: 'Maintenance', zh: '维修' },
  STUDENT: { en: 'Student', zh: '学员原因' },
  INSTRUCTOR: { en: 'Instructor', zh: '教员原因' },
  OTHER: { en: 'Other', zh: '其他' },
});

export const maintenanceLabels = defineMessages<MaintenanceKind>({
  OIL: { en: 'Oil', zh: '滑油更换' },
  HUNDRED_HOUR: { en: '100 Hour', zh: '100 小时检' },
  ANNUAL: { en: 'Annual', zh: '年检' },
  ELT: { en: 'ELT', zh: '应急定位发射机' },
  PITOT_STATIC: { en: 'Pitot Static', zh: '全静压系统' },
  TRANSPONDER: { en: 'Transponder', zh: '应答机' },
  CUSTOM: { en: 'Custom item', zh: '自定义项目' },
});
