import type { Aircraft, Booking, MaintenanceItem } from '../../platform/database/client';
import { addDays } from '../../shared/calendar';
import { OPEN_STATUSES } from '../../shared/schedule/bookings';
import { blockedPeriods } from '../../shared/schedule/unavailability';
import { sum, type Hundredths } from '../../shared/units';
import type { WallClock } from '../../shared/zoned';
import { currentRules } from '../availability/rules';
import { loadAircraft, type Inquiry } from '../readiness/load';
import { unloggedSinceReading } from '../readiness/rules/aircraft';
import { bookedHours, flightsAhead } from '../readiness/rules/hours';
import { findGap, forecastItem, GAP_SEARCH_DAYS, momentOf, RECENT_USE_DAYS, type Due, type Gap } from './forecastRules';

export interface ItemForecast extends Due<Booking> {
  item: MaintenanceItem;
  hoursLeft: Hundredths | null;
  plannedBooking: Booking | null;
  /** Worked out only when asked for. */
  gap: () => Gap | null;
}

export interface AircraftForecast {
  aircraft: Aircraft;
  dailyUse: Hundredths;
  bookedHours: Hundredths;
  metersOutOfDate: boolean;
  /** Soonest first. */
  items: ItemForecast[];
}

export async function loadForecast(inquiry: Inquiry, clock: WallClock): Promise<AircraftForecast[]> {
  const { db, schoolId, now } = inquiry;
  const today = clock.date;
  const fleet = await db.aircraft.findMany({
    where: { schoolId, archivedAt: null },
    include: { maintenanceItems: true },
    orderBy: { tailNumber: 'asc' },
  });
  const ids = fleet.map(({ id }) => id);
  const facts = await loadAircraft(inquiry, ids, today);
  const bookings = await db.booking.findMany({
    where: { schoolId, aircraftId: { in: ids }, status: { in: [...OPEN_STATUSES] }, endsAt: { gt: now } },
    include: { plannedInspection: true },
    orderBy: { startsAt: 'asc' },
  });
  const recent = await db.flight.groupBy({
    by: ['aircraftId'],
    where: {
      schoolId,
      voidedAt: null,
      postTach: { not: null },
      date: { gte: addDays(today, -RECENT_USE_DAYS), lt: today },
    },
    _sum: { preTach: true, postTach: true },
  });
  const rules = await currentRules(db, schoolId, today, ids);

  return fleet.map((aircraft) => {
    const own = bookings.filter(({ aircraftId }) => aircraftId === aircraft.id);
    const flown = recent.find(({ aircraftId }) => aircraftId === aircraft.id)?._sum;
    const dailyUse = Math.round(((flown?.postTach ?? 0) - (flown?.preTach ?? 0)) / RECENT_USE_DAYS);
    const gapFor = (item: MaintenanceItem, due: Due<Booking>): Gap | null => {
      const around = due.dueOn < today ? today : due.dueOn;
      const blocked = rules
        .filter(({ resourceId }) => resourceId === aircraft.id)
        .flatMap((rule) => blockedPeriods(rule, addDays(around, -GAP_SEARCH_DAYS), addDays(around, GAP_SEARCH_DAYS)));
      const busy = [...own, ...blocked].map((one) => ({
        from: momentOf(one.date, one.startTime),
        to: momentOf(one.endDate, one.endTime),
      }));
      return findGap(item.kind, due, busy, clock);
    };
    const items = aircraft.maintenanceItems.flatMap((item): ItemForecast[] => {
      const due = forecastItem<Booking>(item, { tachTime: aircraft.tachTime, dailyUse, bookings: own, today, now });
      if (!due) return [];
      const plannedBooking = own.find(({ plannedInspection }) => plannedInspection?.itemId === item.id) ?? null;
      const hoursLeft = item.nextDueTach === null ? null : item.nextDueTach - aircraft.tachTime;
      return [{ ...due, item, hoursLeft, plannedBooking, gap: () => (plannedBooking ? null : gapFor(item, due)) }];
    });
    const meters = facts.get(aircraft.id);
    return {
      aircraft,
      dailyUse,
      bookedHours: sum(flightsAhead(own, now).map(bookedHours)),
      metersOutOfDate: meters !== undefined && unloggedSinceReading(meters, now) !== undefined,
      items: items.sort(
        (one, other) => one.dueOn.localeCompare(other.dueOn) || one.item.id.localeCompare(other.item.id),
      ),
    };
  });
}
