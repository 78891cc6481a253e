import type { LocalDate } from '../../../shared/calendar';
import { sameModel } from '../../../shared/endorsements';
import { EXPIRATION_COLUMNS, type ExpirationKind } from '../../../shared/expirations';
import type { Cents, Hundredths } from '../../../shared/units';
import type { ActivityType } from '../../../shared/vocabulary';
import type { Finding, FindingCode, PersonFacts, Situation } from './facts';
import { busiestDayAround, isFlightInstruction } from './hours';

type PersonFinding = Omit<Finding, 'subject'>;

const HIGHEST_QUIET_BALANCE: Cents = 2000_00;
const MOST_INSTRUCTION_IN_A_DAY: Hundredths = 8_00;
const INSTRUCTOR_DATES: ExpirationKind[] = ['SECURITY_TRAINING', 'INSURANCE', 'MEDICAL', 'FLIGHT_REVIEW', 'RECENCY'];

const isOneOf = ({ slot }: Situation, ...types: ActivityType[]): boolean => types.includes(slot.type);

function requireDate(
  code: FindingCode,
  kind: ExpirationKind,
  until: LocalDate | null,
  situation: Situation,
): PersonFinding[] {
  if (until === null) {
    const level = situation.settings.missingDatesCountAsExpired ? 'STOP' : 'WARNING';
    return [{ code: 'DATE_MISSING', level, dates: [kind] }];
  }
  return until < situation.slot.date ? [{ code, level: 'STOP', date: until }] : [];
}

const latest = (dates: (LocalDate | null)[]): LocalDate | null =>
  dates.reduce((last, date) => (date !== null && (last === null || date > last) ? date : last), null);

/**
 * Recording a solo endorsement sets the person's solo date, and the office may then change that date by hand. So the
 * date speaks for the model endorsed last, and can only shorten an older endorsement for another.
 */
function solo(flyer: PersonFacts, situation: Situation): PersonFinding[] {
  if (!isOneOf(situation, 'SOLO')) return [];
  const model = situation.aircraft?.model ?? null;
  const { soloEndorsements: all, soloUntil } = flyer;
  if (all.length === 0 || model === null) return requireDate('SOLO_EXPIRED', 'SOLO', soloUntil, situation);

  const matching = all.filter((given) => sameModel(given.model, model) && given.date <= situation.slot.date);
  if (matching.length === 0) return [{ code: 'SOLO_OTHER_MODEL', level: 'STOP', text: model }];
  const endorsedUntil = latest(matching.map((given) => given.validUntil));
  const endorsedLast = endorsedUntil === latest(all.map((given) => given.validUntil));
  const dateGoverns = soloUntil !== null && (endorsedLast || endorsedUntil === null || soloUntil < endorsedUntil);
  return requireDate('SOLO_EXPIRED', 'SOLO', dateGoverns ? soloUntil : endorsedUntil, situation);
}

const medical = (flyer: PersonFacts, situation: Situation): PersonFinding[] =>
  isOneOf(situation, 'SOLO', 'RENTAL', 'CHECKRIDE')
    ? requireDate('MEDICAL_EXPIRED', 'MEDICAL', flyer.medicalUntil, situation)
    : [];

const flightReview = (flyer: PersonFacts, situation: Situation): PersonFinding[] =>
  isOneOf(situation, 'RENTAL')
    ? requireDate('FLIGHT_REVIEW_EXPIRED', 'FLIGHT_REVIEW', flyer.flightReviewUntil, situation)
    : [];

const tsa = (flyer: PersonFacts, situation: Situation): PersonFinding[] =>
  isOneOf(situation, 'TRAINING', 'SOLO') && !flyer.isCitizen && (flyer.program === 'PPL' || flyer.program === 'IR')
    ? requireDate('TSA_EXPIRED', 'TSA_CLEAR', flyer.tsaClearUntil, situation)
    : [];

function checkout(flyer: PersonFacts, situation: Situation): PersonFinding[] {
  const model = situation.aircraft?.model;
  if (!model || !isOneOf(situation, 'RENTAL')) return [];
  const checkedOut = flyer.checkouts.some((done) => sameModel(done.model, model) && done.date <= situation.slot.date);
  return checkedOut ? [] : [{ code: 'NOT_CHECKED_OUT', level: 'WARNING', text: model }];
}

const balance = (flyer: PersonFacts): PersonFinding[] =>
  flyer.balance > HIGHEST_QUIET_BALANCE ? [{ code: 'BALANCE_HIGH', level: 'WARNING', amount: flyer.balance }] : [];

function instructorDates(instructor: PersonFacts, { slot }: Situation): PersonFinding[] {
  const expired = INSTRUCTOR_DATES.filter((kind) => (instructor[EXPIRATION_COLUMNS[kind]] ?? slot.date) < slot.date);
  const missing = INSTRUCTOR_DATES.filter((kind) => instructor[EXPIRATION_COLUMNS[kind]] === null);
  const findings: PersonFinding[] = [
    { code: 'INSTRUCTOR_DATE_EXPIRED', level: 'WARNING', dates: expired },
    { code: 'INSTRUCTOR_DATE_MISSING', level: 'WARNING', dates: missing },
  ];
  return findings.filter((finding) => finding.dates?.length);
}

function instructorHours(instructor: PersonFacts, { slot }: Situation): PersonFinding[] {
  if (!isFlightInstruction(slot)) return [];
  const hours = busiestDayAround(slot, instructor.lessons);
  return hours > MOST_INSTRUCTION_IN_A_DAY ? [{ code: 'INSTRUCTOR_OVERBOOKED', level: 'WARNING', hours }] : [];
}

function findingsOf(
  person: PersonFacts | null,
  rules: ((person: PersonFacts, situation: Situation) => PersonFinding[])[],
  situation: Situation,
): Finding[] {
  if (!person) return [];
  const subject = { id: person.id, name: person.name, kind: person.isStudent ? 'student' : 'instructor' } as const;
  return rules.flatMap((rule) => rule(person, situation)).map((finding) => ({ ...finding, subject }));
}

export const peopleFindings = (situation: Situation): Finding[] => [
  ...findingsOf(situation.flyer, [solo, medical, flightReview, tsa, checkout, balance], situation),
  ...findingsOf(situation.instructor, [instructorDates, instructorHours], situation),
];
