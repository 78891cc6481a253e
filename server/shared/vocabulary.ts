export const ROLES = ['ADMIN', 'MANAGER', 'INVESTOR', 'INSTRUCTOR', 'STUDENT'] as const;
export type Role = (typeof ROLES)[number];

export const PROGRAMS = ['PPL', 'IR', 'CPL'] as const;
export type Program = (typeof PROGRAMS)[number];

export const ACTIVITY_TYPES = [
  'TRAINING',
  'DISCOVERY',
  'GROUND',
  'SOLO',
  'RENTAL',
  'CHECKRIDE',
  'CHECKOUT',
  'MAINTENANCE',
  'RELOCATION',
] as const;
export type ActivityType = (typeof ACTIVITY_TYPES)[number];

export const ATTENDANCES = ['ON_TIME', 'LATE_ARRIVE', 'LATE_CANCEL', 'NO_SHOW'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

/** In the order that overlapping bookings are drawn. */
export const BOOKING_STATUSES = ['SCHEDULED', 'RECURRING', 'COMPLETED', 'CANCELLED'] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

export const CANCEL_REASONS = ['WEATHER', 'MAINTENANCE', 'STUDENT', 'INSTRUCTOR', 'OTHER'] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const SOLO_ROUTES = ['LOCAL', 'CROSS_COUNTRY'] as const;
export type SoloRoute = (typeof SOLO_ROUTES)[number];

export const CHECKOUT_TYPES = ['CFI', 'PILOT'] as const;
export type CheckoutType = (typeof CHECKOUT_TYPES)[number];

export const WEEKDAYS = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const MAINTENANCE_KINDS = [
  'OIL',
  'HUNDRED_HOUR',
  'ANNUAL',
  'ELT',
  'PITOT_STATIC',
  'TRANSPONDER',
  'CUSTOM',
] as const;
export type MaintenanceKind = (typeof MAINTENANCE_KINDS)[number];

export const ERROR_CODES = [
  'REQUIRED',
  'INVALID',
  'NOT_FOUND',
  'CONFLICT',
  'UNAVAILABLE',
  'NOT_READY',
  'STALE',
  'DUPLICATE',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];
