import { samplePeople } from './people';
import type { SampleStep } from './step';

/** In the order they run. */
export const steps: Record<string, SampleStep> = {
  people: samplePeople,
};
