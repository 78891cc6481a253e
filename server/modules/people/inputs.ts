import { z } from 'zod';
import { refuse } from '../../platform/refusal';
import { field } from '../../platform/validation';
import { isPersonName, MAX_NAME_LENGTH, tidyName } from '../../shared/directory';
import { LOCALES } from '../../shared/messages';
import type { Cents } from '../../shared/units';
import type { Role } from '../../shared/vocabulary';
import type { Write } from '../../platform/write';
import { messages } from './messages';

/** Omitted stays omitted; blank text means "none". */
export const optional = <Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | null | undefined>> =>
  z
    .preprocess((value) => (typeof value === 'string' && value.trim() === '' ? null : value), schema.nullish())
    .optional();

export const ratesInput = z.object({
  training: optional(field.rate),
  tuition: optional(field.rate),
  pay: optional(field.rate),
  rental: optional(field.rate),
});

export const detailsInput = z.object({
  otherName: optional(field.text(MAX_NAME_LENGTH)),
  email: optional(field.email),
  phone: optional(field.text(30)),
  birthDate: optional(field.date),
  locale: z.enum(LOCALES).nullish(),
});

export function checkedName(typed: string, fieldName: string): string {
  const name = tidyName(typed);
  if (!isPersonName(name)) refuse(name ? 'INVALID' : 'REQUIRED', fieldName, messages.badName);
  return name;
}

export async function checkDetails(w: Write, details: z.output<typeof detailsInput>, ownId?: string): Promise<void> {
  const { phone, birthDate, email } = details;
  if (phone && !/^\+?[\d ().-]*\d{3}[\d ().-]*$/.test(phone)) refuse('INVALID', 'phone', messages.badPhone);
  if (birthDate && birthDate >= w.today) refuse('INVALID', 'birthDate', messages.birthDateAhead);
  if (!email) return;
  const holder = await w.tx.person.findFirst({ where: { schoolId: w.actor.schoolId, email } });
  if (holder && holder.id !== ownId) refuse('DUPLICATE', 'email', messages.emailTaken);
}

export type RateColumns = Partial<Record<'tuitionRate' | 'payRate' | 'rentalRate', Cents | null>>;

/** Only the rates given. `training` is an instructor's pay and anyone else's tuition. */
export function rateColumnsOf(role: Role, rates: z.output<typeof ratesInput>): RateColumns {
  const meaning = role === 'INSTRUCTOR' ? 'pay' : 'tuition';
  const given = { ...rates };
  if (rates.training !== undefined && rates[meaning] == null) given[meaning] = rates.training;
  if (rates.training != null && rates.training !== given[meaning]) {
    refuse('INVALID', 'rates.training', messages.ratesDisagree, { other: meaning });
  }
  const columns = { tuitionRate: given.tuition, payRate: given.pay, rentalRate: given.rental };
  return Object.fromEntries(Object.entries(columns).filter(([, rate]) => rate !== undefined));
}
