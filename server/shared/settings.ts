import type { Cents } from './units';

/** What an admin edits for a school. Only values that differ from the defaults need to be stored. */
export interface SchoolSettings {
  discoveryPrice: Cents;
  standbyRate: Cents;
  lateArrivalFee: Cents;
  lateCancelFee: Cents;
  noShowFee: Cents;
  defaultTuitionRate: Cents | null;
  defaultRentalRate: Cents | null;
  defaultPayRate: Cents | null;
  defaultInstructorRentalRate: Cents | null;
  investorsReadOnly: boolean;
  instructorsRecordTraining: boolean;
  managersNeedMfa: boolean;
  studentsBookThemselves: boolean;
  selfBookingNoticeHours: number;
  selfBookingOpenLimit: number;
  /** The 100-hour inspection also stops solos, checkrides and rentals. */
  hundredHourStopsAllFlights: boolean;
  /** For readiness, a date that was never entered counts as expired. */
  missingDatesCountAsExpired: boolean;
}

export const DEFAULT_SETTINGS: SchoolSettings = {
  discoveryPrice: 299_00,
  standbyRate: 20_00,
  lateArrivalFee: 25_00,
  lateCancelFee: 75_00,
  noShowFee: 150_00,
  defaultTuitionRate: null,
  defaultRentalRate: null,
  defaultPayRate: null,
  defaultInstructorRentalRate: null,
  investorsReadOnly: false,
  instructorsRecordTraining: false,
  managersNeedMfa: false,
  studentsBookThemselves: false,
  selfBookingNoticeHours: 24,
  selfBookingOpenLimit: 5,
  hundredHourStopsAllFlights: false,
  missingDatesCountAsExpired: false,
};

export function settingsFrom(stored: unknown): SchoolSettings {
  return { ...DEFAULT_SETTINGS, ...(stored as Partial<SchoolSettings> | null) };
}
