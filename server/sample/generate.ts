import { operatorsOfAllSchools } from '../modules/schools/service';
import type { Caller, Services } from '../platform/services';
import { write } from '../platform/write';
import { Random } from './random';
import { steps } from './steps';

const STEP_TIMEOUT_MS = 10 * 60_000;

/** Fills an empty school with invented people and history, relative to today. */
export async function fillSampleSchool(operator: Caller): Promise<void> {
  for (const [name, step] of Object.entries(steps)) {
    await write(operator, (w) => step(w, new Random(`${w.actor.schoolId} ${name}`)), { timeoutMs: STEP_TIMEOUT_MS });
  }
}

export async function generateSample(services: Services): Promise<void> {
  for (const operator of await operatorsOfAllSchools(services)) await fillSampleSchool(operator);
}
