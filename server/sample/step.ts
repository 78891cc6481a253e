import type { Write } from '../platform/write';
import type { Random } from './random';

/**
 * Adds one kind of data to one sample school, through the services. `w` acts as the school's operator, today;
 * earlier steps' rows are in `w.tx`. Draw every choice from `random`, so that the sample is the same each time.
 */
export type SampleStep = (w: Write, random: Random) => Promise<void>;
