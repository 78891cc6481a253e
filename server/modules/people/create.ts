import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Person } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { MAX_NAME_LENGTH } from '../../shared/directory';
import { foldForSearch } from '../../shared/search';
import type { SchoolSettings } from '../../shared/settings';
import { PROGRAMS, ROLES, type Role } from '../../shared/vocabulary';
import { postOpeningBalance } from '../ledger/entries';
import {
  checkDetails,
  checkedName,
  detailsInput,
  optional,
  rateColumnsOf,
  ratesInput,
  type RateColumns,
} from './inputs';
import { authorizeManaging } from './lookup';
import { messages } from './messages';
import { announcePerson } from './save';

const createInput = detailsInput.extend({
  name: field.text(MAX_NAME_LENGTH),
  role: z.enum(ROLES),
  rates: ratesInput.nullish(),
  isPilot: z.boolean().nullish(),
  isCitizen: z.boolean().nullish(),
  instructs: z.boolean().nullish(),
  program: z.enum(PROGRAMS).nullish(),
  openingBalance: optional(field.signedMoney),
});

export function defaultRates(settings: SchoolSettings, person: { role: Role; instructs: boolean }): RateColumns {
  if (person.instructs) return { payRate: settings.defaultPayRate, rentalRate: settings.defaultInstructorRentalRate };
  if (person.role !== 'STUDENT') return {};
  return { tuitionRate: settings.defaultTuitionRate, rentalRate: settings.defaultRentalRate };
}

/** Every instructor instructs; an admin or manager does when marked so. */
export function instructsAs(role: Role, marked: boolean): boolean {
  if (role === 'ADMIN' || role === 'MANAGER') return marked;
  if (marked && role !== 'INSTRUCTOR') refuse('INVALID', 'instructs', messages.cannotInstruct);
  return role === 'INSTRUCTOR';
}

export async function createPerson(w: Write, given: unknown): Promise<Person> {
  authorize(w.actor, 'people.manageStudents');
  const input = parse(createInput, given);
  const { role, openingBalance } = input;
  authorizeManaging(w, role);
  const rates = Object.fromEntries(
    Object.entries(rateColumnsOf(role, input.rates ?? {})).filter(([, rate]) => rate !== null),
  );
  if (Object.keys(rates).length > 0) authorize(w.actor, 'rates.edit');
  if (openingBalance != null) authorize(w.actor, 'money.correct');

  const name = checkedName(input.name, 'name');
  const otherName = input.otherName && checkedName(input.otherName, 'otherName');
  await checkDetails(w, input);
  const instructs = instructsAs(role, input.instructs ?? false);

  const fields = {
    name,
    role,
    instructs,
    email: input.email ?? null,
    isPilot: role === 'STUDENT' && (input.isPilot ?? false),
    isCitizen: input.isCitizen ?? false,
    program: role === 'STUDENT' ? (input.program ?? null) : null,
    ...defaultRates(w.actor.settings, { role, instructs }),
    ...rates,
  };
  const person = await w.tx.person.create({
    data: {
      ...fields,
      id: newId('Person'),
      schoolId: w.actor.schoolId,
      otherName,
      searchName: foldForSearch(name, otherName),
      phone: input.phone,
      birthDate: input.birthDate,
      locale: input.locale ?? 'en',
      createdAt: w.now,
      approvedAt: w.now,
    },
  });
  announcePerson(w, person, { operation: 'CREATE', recordType: 'PERSON' }, fields);
  if (openingBalance) await postOpeningBalance(w, person.id, openingBalance);
  return person;
}
