import type { Prisma } from '../../platform/database/client';
import { firstDayOf, lastDayOf, type LocalDate, type YearMonth } from '../../shared/calendar';
import type { ActivityType, Attendance } from '../../shared/vocabulary';
import { flightsOf } from './policy';

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };

export type FlightFilter = Optional<{
  month: YearMonth;
  from: LocalDate;
  to: LocalDate;
  types: ActivityType[];
  attendances: Attendance[];
  personId: string;
  instructorId: string;
  studentId: string;
  aircraftId: string;
  readingMismatch: boolean;
  needsPricing: boolean;
  evidencePending: boolean;
  isBilled: boolean;
  includeVoided: boolean;
}>;

export function flightsMatching(filter: FlightFilter): Prisma.FlightWhereInput {
  const { month, from, to, types, attendances, personId } = filter;
  return {
    AND: [
      month ? { date: { gte: firstDayOf(month), lte: lastDayOf(month) } } : {},
      from ? { date: { gte: from } } : {},
      to ? { date: { lte: to } } : {},
      types ? { type: { in: types } } : {},
      attendances ? { attendance: { in: attendances } } : {},
      personId ? flightsOf(personId) : {},
    ],
    instructorId: filter.instructorId ?? undefined,
    studentId: filter.studentId ?? undefined,
    aircraftId: filter.aircraftId ?? undefined,
    readingMismatch: filter.readingMismatch ?? undefined,
    needsPricing: filter.needsPricing ?? undefined,
    evidencePending: filter.evidencePending ?? undefined,
    billed: filter.isBilled ?? undefined,
    voidedAt: filter.includeVoided ? undefined : null,
  };
}

export const FLIGHT_ORDERS = {
  OLDEST_FIRST: [{ startsAt: 'asc' }, { id: 'asc' }],
  NEWEST_FIRST: [{ startsAt: 'desc' }, { id: 'desc' }],
  LONGEST_FIRST: [{ hours: 'desc' }, { id: 'asc' }],
  LAST_SAVED_FIRST: [{ createdAt: 'desc' }, { id: 'desc' }],
} satisfies Record<string, Prisma.FlightOrderByWithRelationInput[]>;
