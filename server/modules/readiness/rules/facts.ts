// What the readiness rules read, and what they say. Nothing here knows the database or the reader.
import type { LocalDate, LocalTime } from '../../../shared/calendar';
import type { ExpirationColumn, ExpirationKind } from '../../../shared/expirations';
import type { SchoolSettings } from '../../../shared/settings';
import type { Cents, Hundredths } from '../../../shared/units';
import type { ActivityType, MaintenanceKind, Program } from '../../../shared/vocabulary';

export const READINESS_LEVELS = ['READY', 'WARNING', 'STOP'] as const;
export type ReadinessLevel = (typeof READINESS_LEVELS)[number];

export const FINDING_CODES = [
  'GROUNDED',
  'ANNUAL_EXPIRED',
  'HUNDRED_HOUR_OVERDUE',
  'HUNDRED_HOUR_AT_RISK',
  'MAINTENANCE_DUE',
  'MAINTENANCE_MISSING',
  'METERS_OUT_OF_DATE',
  'SOLO_EXPIRED',
  'SOLO_OTHER_MODEL',
  'MEDICAL_EXPIRED',
  'FLIGHT_REVIEW_EXPIRED',
  'TSA_EXPIRED',
  'DATE_MISSING',
  'NOT_CHECKED_OUT',
  'BALANCE_HIGH',
  'INSTRUCTOR_DATE_EXPIRED',
  'INSTRUCTOR_DATE_MISSING',
  'INSTRUCTOR_OVERBOOKED',
  'REFER_TO_OFFICE',
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

export interface Slot {
  id: string;
  type: ActivityType;
  date: LocalDate;
  startTime: LocalTime;
  endDate: LocalDate;
  startsAt: Date;
  endsAt: Date;
}

export interface MaintenanceFacts {
  kind: MaintenanceKind;
  name: string | null;
  nextDueDate: LocalDate | null;
  nextDueTach: Hundredths | null;
}

export interface AircraftFacts {
  id: string;
  tailNumber: string;
  model: string | null;
  tachTime: Hundredths;
  items: readonly MaintenanceFacts[];
  groundings: readonly { id: string; description: string }[];
  /** Its bookings that are neither logged nor cancelled, in order of start. */
  openBookings: readonly Slot[];
  /** When its meters were last read, by a log or by hand. */
  readAt: Date | null;
}

export interface PersonFacts extends Record<ExpirationColumn, LocalDate | null> {
  id: string;
  name: string;
  isStudent: boolean;
  isCitizen: boolean;
  program: Program | null;
  balance: Cents;
  soloEndorsements: readonly { date: LocalDate; model: string | null; validUntil: LocalDate | null }[];
  checkouts: readonly { date: LocalDate; model: string | null }[];
  /** The bookings that they instruct, logged or not, but not cancelled. */
  lessons: readonly Slot[];
}

/** One booking, saved or proposed, with everything that bears on it. */
export interface Situation {
  slot: Slot;
  aircraft: AircraftFacts | null;
  instructor: PersonFacts | null;
  /** The student, or else the pilot. */
  flyer: PersonFacts | null;
  settings: Pick<SchoolSettings, 'hundredHourStopsAllFlights' | 'missingDatesCountAsExpired'>;
  now: Date;
}

export interface Finding {
  code: FindingCode;
  level: Exclude<ReadinessLevel, 'READY'>;
  /** The aircraft or person that it is about. */
  subject: { id: string; name: string; kind: 'aircraft' | 'instructor' | 'student' };
  /** The squawk or the other booking behind it. */
  causeId?: string;
  date?: LocalDate;
  time?: LocalTime;
  hours?: Hundredths;
  amount?: Cents;
  /** A squawk's words or a model's name. */
  text?: string;
  items?: { kind: MaintenanceKind; name: string | null }[];
  dates?: ExpirationKind[];
}
