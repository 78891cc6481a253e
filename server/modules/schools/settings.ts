import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { School } from '../../platform/database/client';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import type { SchoolSettings } from '../../shared/settings';
import { formatMoney } from '../../shared/units';

const prices = {
  discoveryPrice: field.rate,
  standbyRate: field.rate,
  lateArrivalFee: field.rate,
  lateCancelFee: field.rate,
  noShowFee: field.rate,
  defaultTuitionRate: field.rate.nullable(),
  defaultRentalRate: field.rate.nullable(),
  defaultPayRate: field.rate.nullable(),
  defaultInstructorRentalRate: field.rate.nullable(),
};

const changes = z
  .object({
    ...prices,
    investorsReadOnly: z.boolean(),
    instructorsRecordTraining: z.boolean(),
    managersNeedMfa: z.boolean(),
    studentsBookThemselves: z.boolean(),
    selfBookingNoticeHours: z.int().min(0).max(720),
    selfBookingOpenLimit: z.int().min(1).max(100),
    hundredHourStopsAllFlights: z.boolean(),
    missingDatesCountAsExpired: z.boolean(),
  } satisfies Record<keyof SchoolSettings, z.ZodType>)
  .partial();

function shown(settings: SchoolSettings, names: (keyof SchoolSettings)[]): object {
  return Object.fromEntries(
    names.map((name) => {
      const value = settings[name];
      return [name, name in prices && typeof value === 'number' ? formatMoney(value) : value];
    }),
  );
}

/** A setting that is left out stays as it is. Null clears a default rate. */
export async function updateSettings(w: Write, input: unknown): Promise<School> {
  authorize(w.actor, 'school.configure');
  const { schoolId, settings: before } = w.actor;
  const given = Object.entries(parse(changes, input)).filter(([, value]) => value !== undefined);
  const after = { ...before, ...Object.fromEntries(given) };
  const changed = (Object.keys(before) as (keyof SchoolSettings)[]).filter((name) => before[name] !== after[name]);
  if (changed.length > 0) {
    const values = { before: shown(before, changed), after: shown(after, changed) };
    w.audit({ operation: 'UPDATE', recordType: 'SETTINGS', recordId: `School:${schoolId}`, ...values });
    w.changed(`School:${schoolId}`);
  }
  return w.tx.school.update({ where: { id: schoolId }, data: { settings: after } });
}
