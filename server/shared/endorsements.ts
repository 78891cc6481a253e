// The endorsements of AC 61-65K, appendix A. Their numbers change between editions, so the key is what is stored.
import { addDays, endOfCalendarMonths, type LocalDate } from './calendar';
import type { Message } from './messages';
import { foldForSearch } from './search';

export interface EndorsementTemplate {
  number: string;
  reference: string;
  title: Message;
  validity?: { days: number } | { calendarMonths: number };
  /** Given for one make and model. */
  needsModel?: boolean;
}

const NINETY_DAYS = { validity: { days: 90 }, needsModel: true };
const BY_MODEL = { needsModel: true };
const months = (calendarMonths: number): Partial<EndorsementTemplate> => ({ validity: { calendarMonths } });

function template(
  number: string,
  reference: string,
  [en, zh]: [string, string],
  terms?: Partial<EndorsementTemplate>,
): EndorsementTemplate {
  return { number, reference, title: { en, zh }, ...terms };
}

// prettier-ignore
export const ENDORSEMENTS = {
  PRACTICAL_TEST_PREREQUISITES: template('A.1', '61.39(a)(6)(i), (ii)', ['Practical-test prerequisites', '实践考试前提条件'], months(2)),
  KNOWLEDGE_DEFICIENCIES: template('A.2', '61.39(a)(6)(iii)', ['Knowledge-test deficiencies reviewed', '已复习理论考试薄弱项']),
  PRE_SOLO_KNOWLEDGE: template('A.3', '61.87(b)', ['Pre-solo knowledge', '单飞前理论知识'], BY_MODEL),
  PRE_SOLO_TRAINING: template('A.4', '61.87(c)(1), (2)', ['Pre-solo flight training', '单飞前飞行训练'], BY_MODEL),
  PRE_SOLO_NIGHT: template('A.5', '61.87(o)', ['Pre-solo night training', '单飞前夜航训练'], NINETY_DAYS),
  SOLO: template('A.6', '61.87(n)', ['Solo, first 90 days', '单飞（首个 90 天）'], NINETY_DAYS),
  SOLO_RENEWAL: template('A.7', '61.87(p)', ['Solo, further 90 days', '单飞（续签 90 天）'], NINETY_DAYS),
  SOLO_NEARBY_AIRPORT: template('A.8', '61.93(b)(1)', ['Solo at another airport within 25 nm', '在 25 海里内其他机场单飞']),
  SOLO_CROSS_COUNTRY: template('A.9', '61.93(c)(1), (2)', ['Solo cross-country training', '转场单飞训练'], BY_MODEL),
  SOLO_CROSS_COUNTRY_PLANNING: template('A.10', '61.93(c)(3)', ['Solo cross-country, planning of one flight', '单次转场单飞计划'], BY_MODEL),
  SOLO_REPEATED_CROSS_COUNTRY: template('A.11', '61.93(b)(2)', ['Repeated solo cross-country within 50 nm', '50 海里内重复转场单飞']),
  SOLO_CLASS_B: template('A.12', '61.95(a)', ['Solo in Class B', '在 B 类空域单飞']),
  SOLO_CLASS_B_AIRPORT: template('A.13', '61.95(b), 91.131(b)(1)', ['Solo at a Class B airport', '在 B 类机场单飞']),
  CITIZENSHIP: template('A.14', '49 CFR 1552.15(c)', ['US citizenship', '美国公民身份']),
  PRIVATE_KNOWLEDGE_TEST: template('A.36', '61.35(a)(1), 61.103(d), 61.105', ['Private knowledge test', '私照理论考试']),
  PRIVATE_PRACTICAL_TEST: template('A.37', '61.103(f), 61.107(b), 61.109', ['Private practical test', '私照实践考试']),
  COMMERCIAL_KNOWLEDGE_TEST: template('A.38', '61.35(a)(1), 61.123(c), 61.125', ['Commercial knowledge test', '商照理论考试']),
  COMMERCIAL_PRACTICAL_TEST: template('A.39', '61.123(e), 61.127, 61.129', ['Commercial practical test', '商照实践考试']),
  INSTRUMENT_KNOWLEDGE_TEST: template('A.42', '61.35(a)(1), 61.65(a), (b)', ['Instrument knowledge test', '仪表理论考试']),
  INSTRUMENT_PRACTICAL_TEST: template('A.43', '61.65(a)(6)', ['Instrument practical test', '仪表实践考试']),
  INSTRUMENT_TEST_PREREQUISITES: template('A.44', '61.39(a)', ['Instrument test prerequisites', '仪表考试前提条件'], months(2)),
  FLIGHT_REVIEW: template('A.69', '61.56(a), (c)', ['Flight review', '定期飞行检查'], months(24)),
  WINGS_PHASE: template('A.70', '61.56(e)', ['WINGS phase', 'WINGS 阶段'], months(24)),
  INSTRUMENT_PROFICIENCY_CHECK: template('A.71', '61.57(d)', ['Instrument proficiency check', '仪表熟练检查'], months(6)),
  COMPLEX: template('A.72', '61.31(e)', ['Complex airplane', '复杂飞机']),
  HIGH_PERFORMANCE: template('A.73', '61.31(f)', ['High-performance airplane', '高性能飞机']),
  TAILWHEEL: template('A.75', '61.31(i)', ['Tailwheel airplane', '后三点式飞机']),
  RETEST: template('A.77', '61.49', ['Retest after a failure', '未通过后补考']),
  HOME_STUDY: template('A.86', '61.35(a)(1)', ['Home-study review', '自学课程审核']),
} satisfies Record<string, EndorsementTemplate>;

export type EndorsementKind = keyof typeof ENDORSEMENTS;
export const ENDORSEMENT_KINDS = Object.keys(ENDORSEMENTS) as EndorsementKind[];
export const SOLO_KINDS: EndorsementKind[] = ['SOLO', 'SOLO_RENEWAL'];
export const FLIGHT_REVIEW_KINDS: EndorsementKind[] = ['FLIGHT_REVIEW', 'WINGS_PHASE'];

/** The last valid day under the regulations; null for an endorsement that does not lapse. */
export function endorsementValidUntil(kind: EndorsementKind, date: LocalDate): LocalDate | null {
  const { validity } = ENDORSEMENTS[kind];
  if (!validity) return null;
  return 'days' in validity ? addDays(date, validity.days) : endOfCalendarMonths(date, validity.calendarMonths);
}

/** "PA-28" and "pa 28" are one model. */
export const modelKey = (model: string): string => foldForSearch(model).replace(/[^\p{L}\p{N}]/gu, '');
export const sameModel = (one: string | null, other: string | null): boolean =>
  one !== null && other !== null && modelKey(one) === modelKey(other);
