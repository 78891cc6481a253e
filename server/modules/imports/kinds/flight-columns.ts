import type { Landing } from '../../../shared/flights/facts';
import { attendanceLabels } from '../../../shared/labels';
import { storedPrice, type StoredPrice } from '../../flights/batch';
import { choice, column, count, decimal, duration, flag, moment, text, time, type CellType } from '../columns';
import { messages } from '../messages';
import { Unreadable } from '../problems';
import { crewColumns } from './crew';

/** 3@KFRG, 1@KISP. A bare number names no airport, and a log keeps landings only by airport. */
const landings: CellType<Landing[] | number> = {
  family: 'text',
  read(cell) {
    if (/^\d{1,3}$/.test(String(cell))) return Number(cell);
    const parts = String(cell)
      .slice(0, 1000)
      .replace(/\s*@\s*/g, '@')
      .split(/[\s,;|]+/)
      .filter(Boolean);
    return parts.map((part) => {
      const [, times = '1', airport] = /^(?:(\d{1,3})@)?(\w{3,4})$/.exec(part) ?? [];
      if (!airport) throw new Unreadable(messages.notLandings, { value: part });
      return { airport, count: Number(times) };
    });
  },
};

const priceDetail: CellType<StoredPrice> = {
  family: 'text',
  read(cell) {
    try {
      return storedPrice.parse(JSON.parse(String(cell)));
    } catch {
      throw new Unreadable(messages.badPriceDetail);
    }
  },
};

const soloRoute = choice({ LOCAL: { en: 'Local', zh: '本场' }, CROSS_COUNTRY: { en: 'XC', zh: '转场' } });
const checkoutType = choice({ CFI: { en: 'Instructor', zh: '教员' }, PILOT: { en: 'Renter', zh: '飞行员' } });
const before = (meter: string): string => `${meter} Out|${meter} Start|Start ${meter}|${meter} Begin`;
const after = (meter: string): string => `${meter} In|${meter} End|End ${meter}|${meter} Stop`;

export const flightColumns = {
  date: column(moment, 'Date', '日期', 'Flight Date|Depart Date|Start Date|Check-in Date'),
  time: column(time, 'Time', '时间', 'Start Time|Start|Depart Time'),
  ...crewColumns,
  attendance: column(choice(attendanceLabels), 'Attendance', '出勤'),
  status: column(text, 'Status', '状态'),
  soloRoute: column(soloRoute, 'Solo Route', '单飞航线'),
  checkoutType: column(checkoutType, 'Checkout Type', '检查类型'),
  preHobbs: column(decimal, 'Pre Hobbs', '飞行前 Hobbs', before('Hobbs')),
  postHobbs: column(decimal, 'Post Hobbs', '飞行后 Hobbs', after('Hobbs')),
  preTach: column(decimal, 'Pre Tach', '飞行前 Tach', before('Tach')),
  postTach: column(decimal, 'Post Tach', '飞行后 Tach', after('Tach')),
  hobbsInoperative: column(flag, 'Hobbs Inoperative', 'Hobbs 故障'),
  hours: column(
    duration,
    'Hours',
    '小时',
    'Hobbs (Total)|Total Hobbs|Hobbs Time|Flight Time|Flight Hours|Total Time|Duration|Hobbs',
  ),
  groundHours: column(duration, 'Ground Hours', '地面小时', 'Ground|Ground Time'),
  standbyHours: column(count, 'Standby Hours', '待命小时'),
  landings: column(landings, 'Landings', '着陆'),
  route: column(text, 'Route', '航线'),
  description: column(text, 'Description', '备注', 'Notes|Public Notes|Remarks|Comments'),
  maintenance: column(text, 'Maintenance', '维修内容'),
  mechanic: column(text, 'Mechanic', '机务'),
  nightHours: column(duration, 'Night Hours', '夜航小时', 'Night'),
  actualInstrumentHours: column(duration, 'Actual Instrument', '实际仪表'),
  simulatedInstrumentHours: column(duration, 'Simulated Instrument', '模拟仪表'),
  crossCountryHours: column(duration, 'Cross Country', '转场小时'),
  picHours: column(duration, 'PIC Hours', '机长小时'),
  nightLandings: column(count, 'Night Landings', '夜间全停着陆'),
  fullStopLandings: column(count, 'Full Stop Landings', '全停着陆'),
  approaches: column(count, 'Approaches', '进近次数'),
  billed: column(flag, 'Billed', '已计费'),
  charge: column(decimal, 'Charge', '费用'),
  landingFee: column(decimal, 'Landing Fee', '着陆费'),
  fee: column(decimal, 'Other Charge', '其他费用'),
  payment: column(decimal, 'Payment', '付款'),
  pay: column(decimal, 'Instructor Pay', '课酬'),
  standbyPay: column(decimal, 'Standby Pay', '待命津贴'),
  cost: column(decimal, 'Aircraft Cost', '飞机成本'),
  schoolLandingFee: column(decimal, 'School Landing Fee', '学校承担的着陆费'),
  voidReason: column(text, 'Void Reason', '作废原因'),
  stored: column(priceDetail, 'Price Detail', '计价明细'),
  bookingId: column(text, 'Booking ID', '预约编号'),
  id: column(text, 'ID', '编号'),
};
