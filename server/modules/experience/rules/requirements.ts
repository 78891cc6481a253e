// Aeronautical experience for a single-engine airplane: 14 CFR 61.109(a), 61.65(d) and 61.129(a).
import { endOfCalendarMonths, type LocalDate } from '../../../shared/calendar';
import { isCount, type Tally, type TallyKey } from '../../../shared/experience';
import { sum, type Tenths } from '../../../shared/units';
import type { Program } from '../../../shared/vocabulary';

export const REQUIREMENT_UNITS = ['HOURS', 'LANDINGS', 'CONFIRMATION'] as const;
export type RequirementUnit = (typeof REQUIREMENT_UNITS)[number];

interface Requirement {
  unit: RequirementUnit;
  required: number;
  /** Absent where logs cannot prove it, and an instructor confirms it instead. */
  measure?: (tally: Tally) => number;
  /** Calendar months for which a confirmation counts. */
  lapsesAfter?: number;
}

const logged = (key: TallyKey, required: number): Requirement =>
  isCount(key)
    ? { unit: 'LANDINGS', required, measure: (tally) => tally[key] }
    : { unit: 'HOURS', required: required * 10, measure: (tally) => tally[key] };
const CONFIRMED: Requirement = { unit: 'CONFIRMATION', required: 1 };
const TEST_PREPARATION: Requirement = { ...CONFIRMED, lapsesAfter: 2 };

/** 61.65(h) to (j): 10 hours in a basic device, 20 in an advanced one, 20 in all. */
const deviceCredit = (tally: Tally): Tenths => Math.min(20_0, Math.min(10_0, tally.basicDevice) + tally.advancedDevice);

const REQUIREMENTS = {
  PPL_TOTAL: logged('total', 40),
  PPL_DUAL: logged('dual', 20),
  PPL_DUAL_CROSS_COUNTRY: logged('dualCrossCountry', 3),
  PPL_DUAL_NIGHT: logged('dualNight', 3),
  PPL_NIGHT_LANDINGS: logged('dualNightLandings', 10),
  PPL_DUAL_INSTRUMENT: logged('dualInstrument', 3),
  PPL_SOLO: logged('solo', 10),
  PPL_SOLO_CROSS_COUNTRY: logged('soloCrossCountry', 5),
  PPL_NIGHT_TRIP: CONFIRMED,
  PPL_SOLO_TRIP: CONFIRMED,
  PPL_TOWERED_LANDINGS: CONFIRMED,
  PPL_TEST_PREPARATION: TEST_PREPARATION,

  IR_PIC_CROSS_COUNTRY: logged('picCrossCountry', 50),
  IR_INSTRUMENT: { unit: 'HOURS', required: 40_0, measure: (tally) => tally.instrument + deviceCredit(tally) },
  IR_DUAL_INSTRUMENT: logged('dualInstrument', 15),
  IR_TRIP: CONFIRMED,
  IR_TEST_PREPARATION: TEST_PREPARATION,

  CPL_TOTAL: logged('total', 250),
  CPL_PIC: logged('pic', 100),
  CPL_PIC_CROSS_COUNTRY: logged('picCrossCountry', 50),
  CPL_DUAL: logged('dual', 20),
  CPL_DUAL_INSTRUMENT: logged('dualInstrument', 10),
  CPL_SOLO: logged('solo', 10),
  CPL_SOLO_NIGHT: logged('soloNight', 5),
  CPL_COMMERCIAL_TRAINING: CONFIRMED,
  CPL_COMPLEX: CONFIRMED,
  CPL_DAY_TRIP: CONFIRMED,
  CPL_NIGHT_TRIP: CONFIRMED,
  CPL_SOLO_TRIP: CONFIRMED,
  CPL_TOWERED_NIGHT_LANDINGS: CONFIRMED,
  CPL_TEST_PREPARATION: TEST_PREPARATION,

  // Belongs to no program: instrument currency needs it, and a school log does not record holds.
  INSTRUMENT_HOLDING: { ...CONFIRMED, lapsesAfter: 6 },
} satisfies Record<string, Requirement>;

export type RequirementKey = keyof typeof REQUIREMENTS;
export const REQUIREMENT_KEYS = Object.keys(REQUIREMENTS) as RequirementKey[];
export const needsConfirmation = (key: RequirementKey): boolean => REQUIREMENTS[key].unit === 'CONFIRMATION';

export interface RequirementProgress {
  key: RequirementKey;
  unit: RequirementUnit;
  required: number;
  achieved: number;
  met: boolean;
  /** The last day that a confirmation counts, where it lapses. */
  validUntil: LocalDate | null;
}

export interface Progress {
  program: Program;
  requirements: RequirementProgress[];
  /** Every line weighs the same. Rounded down, so that 100 means all are met. */
  percent: number;
}

export function progressOf(
  program: Program,
  tally: Tally,
  confirmedOn: ReadonlyMap<string, LocalDate>,
  today: LocalDate,
): Progress {
  const requirements = REQUIREMENT_KEYS.filter((key) => key.startsWith(`${program}_`)).map((key) => {
    const { unit, required, measure, lapsesAfter }: Requirement = REQUIREMENTS[key];
    const date = confirmedOn.get(key);
    const validUntil = date && lapsesAfter ? endOfCalendarMonths(date, lapsesAfter) : null;
    const achieved = measure ? measure(tally) : Number(date !== undefined && (validUntil ?? today) >= today);
    return { key, unit, required, achieved, met: achieved >= required, validUntil };
  });
  const shares = requirements.map(({ achieved, required }) => Math.min(1, achieved / required));
  return { program, requirements, percent: Math.floor((100 * sum(shares)) / shares.length) };
}
