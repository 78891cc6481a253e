import { defineMessages } from './messages';
import type { SchoolSettings } from './settings';

export const settingLabels = defineMessages<keyof SchoolSettings>({
  discoveryPrice: { en: 'Discovery flight', zh: '体验飞行价格' },
  standbyRate: { en: 'Standby pay per hour', zh: '每小时待命津贴' },
  lateArrivalFee: { en: 'Late arrival fee', zh: '迟到费' },
  lateCancelFee: { en: 'Late cancellation fee', zh: '临时取消费' },
  noShowFee: { en: 'No-show fee', zh: '缺席费' },
  defaultTuitionRate: { en: 'Student tuition', zh: '学员教学费率' },
  defaultRentalRate: { en: 'Student rental', zh: '学员租机费率' },
  defaultPayRate: { en: 'Instructor pay', zh: '教员课酬' },
  defaultInstructorRentalRate: { en: 'Instructor rental', zh: '教员租机费率' },
  investorsReadOnly: { en: 'Investors are read-only', zh: '投资人仅可查看' },
  instructorsRecordTraining: { en: 'Instructors record training', zh: '教员可登记训练记录' },
  managersNeedMfa: { en: 'Managers need two-step verification', zh: '经理须启用两步验证' },
  studentsBookThemselves: { en: 'Students book for themselves', zh: '学员可自行预约' },
  selfBookingNoticeHours: { en: 'Hours of notice', zh: '提前小时数' },
  selfBookingOpenLimit: { en: 'Most future bookings', zh: '未来预约上限' },
  hundredHourStopsAllFlights: { en: 'An overdue 100-hour stops every flight', zh: '100 小时检逾期时停止所有飞行' },
  missingDatesCountAsExpired: { en: 'A missing date counts as expired', zh: '未填写的日期视为已过期' },
});
