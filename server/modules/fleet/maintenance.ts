import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Aircraft, MaintenanceItem } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { messages as general } from '../../platform/messages';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import type { LocalDate } from '../../shared/calendar';
import { nextDueAfter, overflownBy, type DuePoint } from '../../shared/maintenance';
import type { Hundredths } from '../../shared/units';
import { MAINTENANCE_KINDS } from '../../shared/vocabulary';
import { itemValues } from './audit';
import { messages } from './messages';
import { requireAircraft } from './policy';

const recordInput = z.object({
  aircraftId: field.id,
  kind: z.enum(MAINTENANCE_KINDS),
  itemId: field.id.nullish(),
  doneOn: field.date.nullable().default(null),
  doneAtTach: field.meter.nullable().default(null),
  nextDueDate: field.date.nullable().default(null),
  nextDueTach: field.meter.nullable().default(null),
  note: field.text(1000).nullable().default(null),
});

interface Work extends DuePoint {
  doneOn: LocalDate | null;
  doneAtTach: Hundredths | null;
  note: string | null;
}

/** Work is taken as done today, at the current tach, only where that is needed to tell when it is next due. */
function completed(item: MaintenanceItem, given: Work, today: LocalDate, tachTime: Hundredths): Work {
  const nothingGiven = given.doneAtTach === null && given.nextDueTach === null && given.nextDueDate === null;
  const needsDate = item.intervalMonths !== null && given.nextDueDate === null;
  const needsTach = item.intervalTach !== null && given.nextDueTach === null;
  const done = {
    doneOn: given.doneOn ?? (needsDate || nothingGiven ? today : null),
    doneAtTach: given.doneAtTach ?? (needsTach ? tachTime : null),
  };
  const suggested = nextDueAfter(item, done);
  return {
    ...done,
    nextDueDate: given.nextDueDate ?? suggested.nextDueDate,
    nextDueTach: given.nextDueTach ?? suggested.nextDueTach,
    note: given.note || null,
  };
}

async function apply(w: Write, aircraft: Aircraft, item: MaintenanceItem, work: Work): Promise<void> {
  const { doneOn, doneAtTach, nextDueDate, nextDueTach } = work;
  if (doneOn !== null && nextDueDate !== null && nextDueDate < doneOn)
    refuse('INVALID', 'nextDueDate', messages.dueBeforeDone);
  if (doneAtTach !== null && nextDueTach !== null && nextDueTach < doneAtTach)
    refuse('INVALID', 'nextDueTach', messages.dueBeforeDone);
  const after = await w.tx.maintenanceItem.update({
    where: { id: item.id },
    data: { lastDoneDate: doneOn, lastDoneTach: doneAtTach, nextDueDate, nextDueTach },
  });
  await w.tx.maintenanceEntry.createMany({
    data: {
      ...work,
      id: newId('MaintenanceEntry'),
      aircraftId: aircraft.id,
      kind: item.kind,
      name: item.name,
      overflown: overflownBy(item, doneAtTach),
      recordedByName: w.actor.personId && w.actor.name,
      createdAt: w.now,
    },
  });
  w.audit({
    operation: 'UPDATE',
    recordType: 'MAINTENANCE',
    recordId: item.id,
    subject: { aircraft: aircraft.tailNumber, date: doneOn },
    before: itemValues(item),
    after: itemValues(after),
    reason: work.note,
  });
}

/** The newest entry sets the item, whatever its date, so a mistake is mended by recording the work again. */
export async function recordMaintenance(w: Write, input: unknown): Promise<Aircraft> {
  authorize(w.actor, 'fleet.manage');
  const { aircraftId, kind, itemId, ...given } = parse(recordInput, input);
  const aircraft = await requireAircraft(w, aircraftId, 'aircraftId');
  const items = await w.tx.maintenanceItem.findMany({ where: { aircraftId } });
  const [item, another] = items.filter((each) => each.kind === kind && (!itemId || each.id === itemId));
  if (!item) refuse('NOT_FOUND', 'itemId', messages.noSuchItem);
  if (another) refuse('REQUIRED', 'itemId', general.required);
  if (given.nextDueTach !== null && item.intervalTach === null) refuse('INVALID', 'nextDueTach', messages.notByHours);
  if (given.nextDueDate !== null && item.intervalMonths === null) refuse('INVALID', 'nextDueDate', messages.notByDate);

  const work = completed(item, given, w.today, aircraft.tachTime);
  await apply(w, aircraft, item, work);

  // An annual also serves as a 100-hour, unless a later 100-hour has been done since.
  const hundredHour = items.find((each) => each.kind === 'HUNDRED_HOUR');
  if (
    kind === 'ANNUAL' &&
    hundredHour &&
    work.doneAtTach !== null &&
    work.doneAtTach > (hundredHour.lastDoneTach ?? -Infinity)
  ) {
    const reset = { ...work, nextDueDate: null, nextDueTach: null };
    await apply(w, aircraft, hundredHour, completed(hundredHour, reset, w.today, aircraft.tachTime));
  }
  w.changed(aircraftId);
  return aircraft;
}
