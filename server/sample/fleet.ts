import { saveAirports } from '../modules/airports/service';
import { createAircraft } from '../modules/fleet/service';
import { addDays } from '../shared/calendar';
import { formatMeter } from '../shared/units';
import { castOf } from './cast';
import { asOf, HISTORY_DAYS } from './moment';
import type { SampleStep } from './step';

export const sampleFleet: SampleStep = async (w, random) => {
  const { aircraft, airports } = castOf(w.actor.schoolId);
  const atStart = asOf(w, addDays(w.today, -HISTORY_DAYS - 7), '09:00');
  await saveAirports(atStart, { airports: airports.map(([code, fee, perLanding]) => ({ code, fee, perLanding })) });
  for (const [tailNumber, model, rate, surcharge] of aircraft) {
    const tach = random.int(6000, 42000) * 10;
    const readings = { tachTime: formatMeter(tach), hobbsTime: formatMeter(Math.round(tach * 0.12) * 10) };
    await createAircraft(atStart, { tailNumber, model, rate, surcharge, ...readings });
  }
};
