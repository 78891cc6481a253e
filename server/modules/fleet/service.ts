import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Aircraft } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { because, field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { DEFAULT_INTERVALS } from '../../shared/maintenance';
import { MAINTENANCE_KINDS } from '../../shared/vocabulary';
import { aircraftValues, readingValues } from './audit';
import { messages } from './messages';
import { requireAircraft } from './policy';
import { addReading, momentFields, takenAt } from './readings';

export const isTailNumber = (text: string): boolean => /^[A-Z0-9][A-Z0-9-]{1,9}$/.test(text);

const tailNumber = z.string().trim().toUpperCase().refine(isTailNumber, because(messages.tailNumber));
const details = {
  model: field
    .text(60)
    .transform((text) => text || null)
    .nullish(),
  rate: field.rate.nullish(),
  surcharge: field.rate.nullish(),
};
const createInput = z.object({
  ...details,
  ...momentFields,
  tailNumber,
  tachTime: field.meter,
  hobbsTime: field.meter.nullish(),
});
const updateInput = z.object({ ...details, id: field.id, tailNumber: tailNumber.nullish() });

async function assertTailNumberFree(w: Write, tailNumber: string): Promise<void> {
  const holder = await w.tx.aircraft.findFirst({ where: { schoolId: w.actor.schoolId, tailNumber } });
  if (holder)
    refuse('DUPLICATE', 'tailNumber', messages.tailNumberTaken, { tailNumber, archived: holder.archivedAt !== null });
}

function record(
  w: Write,
  operation: string,
  aircraft: Aircraft,
  values: { before?: object; after?: object },
): Aircraft {
  w.changed(aircraft.id);
  w.audit({
    operation,
    recordType: 'AIRCRAFT',
    recordId: aircraft.id,
    subject: { aircraft: aircraft.tailNumber },
    ...values,
  });
  return aircraft;
}

export async function createAircraft(w: Write, input: unknown): Promise<Aircraft> {
  authorize(w.actor, 'fleet.manage');
  const { date, time, rate = null, surcharge = null, ...values } = parse(createInput, input);
  if (rate !== null || surcharge !== null) authorize(w.actor, 'rates.edit');
  await assertTailNumberFree(w, values.tailNumber);
  const aircraft = await w.tx.aircraft.create({
    data: {
      ...values,
      id: newId('Aircraft'),
      schoolId: w.actor.schoolId,
      rate,
      surcharge: surcharge ?? 0,
      createdAt: w.now,
    },
  });
  const { id: aircraftId, tachTime, hobbsTime } = aircraft;
  await addReading(w, {
    aircraftId,
    kind: 'OPENING',
    at: date || time ? takenAt(w, { date, time }) : null,
    tachTime,
    hobbsTime,
  });
  await w.tx.maintenanceItem.createMany({
    data: MAINTENANCE_KINDS.filter((kind) => kind !== 'CUSTOM').map((kind) => ({
      ...DEFAULT_INTERVALS[kind],
      id: newId('MaintenanceItem'),
      aircraftId,
      kind,
    })),
  });
  return record(w, 'CREATE', aircraft, { after: { ...aircraftValues(aircraft), ...readingValues(aircraft) } });
}

/** Omitted fields stay as they are; null clears the model, the rate or the surcharge. */
export async function updateAircraft(w: Write, input: unknown): Promise<Aircraft> {
  authorize(w.actor, 'fleet.manage');
  const { id, tailNumber, model, rate, surcharge } = parse(updateInput, input);
  if (rate !== undefined || surcharge !== undefined) authorize(w.actor, 'rates.edit');
  const before = await requireAircraft(w, id, 'id');
  if (tailNumber && tailNumber !== before.tailNumber) await assertTailNumberFree(w, tailNumber);
  const after = await w.tx.aircraft.update({
    where: { id },
    data: { tailNumber: tailNumber ?? undefined, model, rate, surcharge: surcharge === null ? 0 : surcharge },
  });
  return record(w, 'UPDATE', after, { before: aircraftValues(before), after: aircraftValues(after) });
}

export async function setAircraftArchived(w: Write, input: unknown, archived: boolean): Promise<Aircraft> {
  authorize(w.actor, 'fleet.manage');
  const { id } = parse(z.object({ id: field.id }), input);
  const before = await requireAircraft(w, id, 'id');
  if (archived === (before.archivedAt !== null)) return before;
  if (archived) {
    const count = await w.tx.booking.count({
      where: { aircraftId: id, status: { in: ['SCHEDULED', 'RECURRING'] }, endsAt: { gt: w.now } },
    });
    if (count > 0) refuse('CONFLICT', 'id', messages.hasBookings, { tailNumber: before.tailNumber, count });
  }
  const after = await w.tx.aircraft.update({ where: { id }, data: { archivedAt: archived ? w.now : null } });
  return record(w, archived ? 'ARCHIVE' : 'UNARCHIVE', after, { before: { archived: !archived }, after: { archived } });
}
