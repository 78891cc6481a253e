// Which fields each kind of log has. The form shows them and the server checks them from this one table.
import type { ActivityType, Attendance } from '../vocabulary';
import type { FlightFacts } from './facts';

export type LogKind = Pick<FlightFacts, 'type' | 'attendance' | 'checkoutType'>;

export const SHAPED_FIELDS = [
  'instructorId',
  'studentId',
  'pilotId',
  'guestName',
  'aircraftId',
  'soloRoute',
  'checkoutType',
  'readings',
  'hours',
  'landings',
  'groundHours',
  'standbyHours',
  'maintenance',
  'mechanic',
  'logbook',
] as const;
export type ShapedField = (typeof SHAPED_FIELDS)[number];

/** A field that is left out does not apply. */
export type Shape = Partial<Record<ShapedField, 'required' | 'optional'>>;

const FLOWN: Shape = {
  aircraftId: 'required',
  readings: 'required',
  landings: 'optional',
  standbyHours: 'optional',
  logbook: 'optional',
};
const INSTRUCTED: Shape = { ...FLOWN, instructorId: 'required', groundHours: 'optional' };

const SHAPES: Record<ActivityType, Shape> = {
  TRAINING: { ...INSTRUCTED, studentId: 'required', landings: 'required' },
  DISCOVERY: { ...INSTRUCTED, guestName: 'required' },
  GROUND: { instructorId: 'required', studentId: 'optional', hours: 'required', standbyHours: 'optional' },
  SOLO: { ...INSTRUCTED, studentId: 'required', soloRoute: 'required', landings: 'required' },
  RENTAL: { ...FLOWN, pilotId: 'required', instructorId: 'optional' },
  CHECKRIDE: { ...INSTRUCTED, studentId: 'required', instructorId: 'optional' },
  CHECKOUT: { ...INSTRUCTED, checkoutType: 'required', pilotId: 'required', landings: 'required' },
  MAINTENANCE: { ...INSTRUCTED, maintenance: 'optional', mechanic: 'optional' },
  RELOCATION: INSTRUCTED,
};
const MISSED_LESSON: Shape = {
  instructorId: 'required',
  studentId: 'required',
  aircraftId: 'optional',
  standbyHours: 'optional',
};

export const isMissed = (attendance: Attendance): boolean => attendance === 'LATE_CANCEL' || attendance === 'NO_SHOW';
export const needsEvidence = (attendance: Attendance): boolean => attendance !== 'ON_TIME';

export function shapeOf({ type, attendance, checkoutType }: LogKind): Shape {
  if (type === 'TRAINING' && isMissed(attendance)) return MISSED_LESSON;
  if (type === 'CHECKOUT' && checkoutType === 'CFI') return { ...SHAPES.CHECKOUT, pilotId: 'optional' };
  return SHAPES[type];
}

/** The field that names who pays; null when the school does. */
export function payerFieldOf({ type, checkoutType }: LogKind): 'studentId' | 'pilotId' | 'guestName' | null {
  if (type === 'DISCOVERY') return 'guestName';
  if (type === 'RENTAL') return 'pilotId';
  if (type === 'CHECKOUT') return checkoutType === 'CFI' ? null : 'pilotId';
  return type === 'MAINTENANCE' || type === 'RELOCATION' ? null : 'studentId';
}
