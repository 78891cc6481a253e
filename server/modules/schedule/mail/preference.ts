import { z } from 'zod';
import { forbid } from '../../../platform/actor';
import type { Person } from '../../../platform/database/client';
import { parse } from '../../../platform/validation';
import type { Write } from '../../../platform/write';
import { LOCALES } from '../../../shared/messages';

const preferenceInput = z.object({ enabled: z.boolean().nullish(), locale: z.enum(LOCALES).nullish() });

/** Each person decides this for themselves, whatever their role. */
export function setMailPreference(w: Write, raw: unknown): Promise<Person> {
  const { personId, readOnly } = w.actor;
  if (!personId || readOnly) forbid();
  const { enabled, locale } = parse(preferenceInput, raw);
  w.changed(personId);
  return w.tx.person.update({
    where: { id: personId },
    data: { bookingMail: enabled ?? undefined, locale: locale ?? undefined },
  });
}
