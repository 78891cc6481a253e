// Pure: the checks that need the people, the aircraft or the amounts. Those that need only the log are shared with the form.
import type { Problem } from '../../platform/refusal';
import type { FlightFacts } from '../../shared/flights/facts';
import { AMOUNT_NAMES, CUSTOMER_AMOUNTS, PAY_AMOUNTS, type AmountName, type Amounts } from '../../shared/flights/lines';
import type { Message } from '../../shared/messages';
import type { Cents } from '../../shared/units';
import { messages } from './messages';
import type { Participant, Parties, Payer } from './rates';

const PERSON_FIELDS = ['instructorId', 'studentId', 'pilotId'] as const;
type PersonField = (typeof PERSON_FIELDS)[number];
/** Keeps the sum of a log's amounts within a database integer. */
const MAX_AMOUNT: Cents = 5_000_000_00;

function whyUnfit(person: Participant, field: PersonField, facts: FlightFacts): Message | null {
  const isStudent = person.role === 'STUDENT';
  if (field === 'instructorId' || (field === 'pilotId' && facts.checkoutType === 'CFI')) {
    return person.instructs ? null : messages.notAnInstructor;
  }
  if (field === 'pilotId' && facts.type === 'RENTAL') return isStudent || person.instructs ? null : messages.notARenter;
  return isStudent ? null : messages.notAStudent;
}

/** On an edit, someone who keeps their part in the log is not asked again: their role may have changed since. */
export function partyProblems(facts: FlightFacts, parties: Parties, before?: FlightFacts): Problem[] {
  const sameKind = before?.type === facts.type && before.checkoutType === facts.checkoutType;
  const problems = PERSON_FIELDS.flatMap((field): Problem[] => {
    const id = facts[field];
    if (!id || (id === before?.[field] && (sameKind || field !== 'pilotId'))) return [];
    const person = parties.people.get(id);
    if (!person) return [{ code: 'NOT_FOUND', field, message: messages.personNotFound }];
    const message = whyUnfit(person, field, facts);
    return message ? [{ code: 'INVALID', field, message, values: { name: person.name } }] : [];
  });
  if (facts.aircraftId && !parties.aircraft.has(facts.aircraftId)) {
    problems.push({ code: 'NOT_FOUND', field: 'aircraftId', message: messages.aircraftNotFound });
  }
  return problems;
}

/** Every amount needs someone to owe it, earn it or incur it. */
export function amountProblems(facts: FlightFacts, payer: Payer, amounts: Amounts & { payment: Cents }): Problem[] {
  const refused = (names: readonly AmountName[], message: Message): Problem[] =>
    names.filter((name) => amounts[name] !== 0).map((name) => ({ code: 'INVALID', field: `amounts.${name}`, message }));
  const problems = [
    ...refused(payer.payerType ? [] : CUSTOMER_AMOUNTS, messages.nobodyToCharge),
    ...refused(facts.instructorId ? [] : PAY_AMOUNTS, messages.nobodyToPay),
    ...refused(facts.aircraftId ? [] : ['cost'], messages.noAircraftCost),
    ...refused(
      AMOUNT_NAMES.filter((name) => amounts[name] > MAX_AMOUNT),
      messages.tooLarge,
    ),
  ];
  if (amounts.payment !== 0 && payer.payerType !== 'STUDENT' && payer.payerType !== 'GUEST') {
    const message = payer.payerType ? messages.renterPaysByTransaction : messages.nobodyPays;
    problems.push({ code: 'INVALID', field: 'payment', message });
  }
  return problems;
}
