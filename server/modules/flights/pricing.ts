// Pure: facts and rates in, lines and amounts out.
import { hoursOf, type FlightFacts } from '../../shared/flights/facts';
import { AMOUNT_NAMES, type AmountName, type Amounts, type LineKind, type PriceLine } from '../../shared/flights/lines';
import { isMissed, payerFieldOf } from '../../shared/flights/shape';
import { divideRounded, sum, type Cents, type Tenths } from '../../shared/units';
import type { FlightRates } from './rates';

export interface Price extends Amounts {
  lines: PriceLine[];
  needsPricing: boolean;
}

function hourly(kind: LineKind, partOf: AmountName, hours: Tenths, rate: Cents | null): PriceLine[] {
  if (hours === 0) return [];
  if (rate === null) return [{ kind, partOf, hours, amount: 0, problem: 'NO_RATE' }];
  return [{ kind, partOf, hours, rate, amount: divideRounded(hours * rate, 10) }];
}

function landingLines(facts: FlightFacts, rates: FlightRates, partOf: AmountName): PriceLine[] {
  return facts.landings.map(({ airport, count }) => {
    const line = { kind: 'LANDING', partOf, airport, count } as const;
    const listed = rates.airports[airport];
    if (!listed) return { ...line, amount: 0, problem: 'UNLISTED_AIRPORT' };
    return listed.perLanding
      ? { ...line, rate: listed.fee, amount: count * listed.fee }
      : { ...line, amount: listed.fee };
  });
}

function attendanceLines({ attendance }: FlightFacts, rates: FlightRates): PriceLine[] {
  return attendance === 'ON_TIME' ? [] : [{ kind: attendance, partOf: 'fee', amount: rates.attendance[attendance] }];
}

function groundLessonLines(facts: FlightFacts, rates: FlightRates): PriceLine[] {
  const hours = hoursOf(facts);
  return [
    ...(facts.studentId ? hourly('GROUND_INSTRUCTION', 'charge', hours, rates.tuition) : []),
    ...hourly('GROUND_PAY', 'pay', hours, rates.pay),
  ];
}

function flownLines(facts: FlightFacts, rates: FlightRates): PriceLine[] {
  const hours = hoursOf(facts);
  const payer = payerFieldOf(facts);
  const instructorAboard = !['SOLO', 'CHECKRIDE', 'RENTAL'].includes(facts.type);
  const lines: PriceLine[] = [];
  if (payer === 'guestName') lines.push({ kind: 'DISCOVERY_FLIGHT', partOf: 'charge', amount: rates.discovery });
  if (payer === 'studentId' || payer === 'pilotId') {
    lines.push(
      ...hourly(
        'AIRCRAFT_RENTAL',
        'charge',
        hours,
        rates.rental === null ? null : rates.rental + (rates.surcharge ?? 0),
      ),
      ...hourly('FLIGHT_INSTRUCTION', 'charge', instructorAboard ? hours : 0, rates.tuition),
      ...hourly('GROUND_INSTRUCTION', 'fee', facts.groundHours, rates.tuition),
      ...landingLines(facts, rates, 'landingFee'),
    );
  } else {
    lines.push(...landingLines(facts, rates, 'schoolLandingFee'));
  }
  return [
    ...lines,
    ...hourly('FLIGHT_PAY', 'pay', instructorAboard ? hours : 0, rates.pay),
    ...hourly('GROUND_PAY', 'pay', facts.groundHours, rates.pay),
    ...hourly('AIRCRAFT_COST', 'cost', hours, rates.cost),
  ];
}

const totalOf = (lines: PriceLine[], name: AmountName): Cents =>
  sum(lines.filter((line) => line.partOf === name).map((line) => line.amount));

export function priceFromLines(lines: PriceLine[]): Price {
  const amounts = Object.fromEntries(AMOUNT_NAMES.map((name) => [name, totalOf(lines, name)])) as Amounts;
  return { ...amounts, lines, needsPricing: lines.some((line) => line.problem === 'NO_RATE') };
}

export function priceFlight(facts: FlightFacts, rates: FlightRates): Price {
  const activityLines = facts.type === 'GROUND' ? groundLessonLines : flownLines;
  return priceFromLines([
    ...(isMissed(facts.attendance) ? [] : activityLines(facts, rates)),
    ...attendanceLines(facts, rates),
    ...hourly('STANDBY_PAY', 'standbyPay', facts.standbyHours * 10, rates.standby),
  ]);
}

/**
 * Sets amounts by hand. The priced lines stay and one correction makes up the difference, so a statement still adds up.
 * An amount set by hand no longer waits for a rate.
 */
export function withAmounts(lines: PriceLine[], amounts: Partial<Record<AmountName, Cents | null>>): Price {
  let corrected = lines;
  for (const name of AMOUNT_NAMES) {
    const wanted = amounts[name];
    if (wanted === undefined || wanted === null) continue;
    corrected = corrected.filter(
      (line) => line.partOf !== name || (line.kind !== 'CORRECTION' && line.problem !== 'NO_RATE'),
    );
    const difference = wanted - totalOf(corrected, name);
    if (difference !== 0) corrected.push({ kind: 'CORRECTION', partOf: name, amount: difference });
  }
  return priceFromLines(corrected);
}
