import type { SampleStep } from '../../sample/step';
import { addDays } from '../../shared/calendar';
import { asOf } from '../../sample/moment';
import { confirmRequirement } from './confirmations';
import { recordEndorsement } from './endorsements';
import { savePriorTotals } from './prior';

const PRIVATE_PILOT = {
  ...{ total: 68.4, dual: 46.2, solo: 12.5, pic: 22.2, crossCountry: 21.6, night: 3.4, instrument: 3.3 },
  ...{
    dualCrossCountry: 6.1,
    soloCrossCountry: 5.8,
    picCrossCountry: 15.5,
    dualNight: 3.4,
    dualInstrument: 3.3,
    dualNightLandings: 11,
  },
};
const INSTRUMENT_PILOT = {
  ...PRIVATE_PILOT,
  total: 172.3,
  dual: 88.0,
  pic: 109.4,
  crossCountry: 71.0,
  picCrossCountry: 58.2,
  instrument: 43.6,
  dualInstrument: 36.0,
};

/** Solo endorsements in each model that a student solos, and prior totals for those who came with a certificate. */
export const sampleExperience: SampleStep = async (w, random) => {
  const { schoolId } = w.actor;
  const people = await w.tx.person.findMany({
    where: { schoolId, archivedAt: null, approvedAt: { not: null } },
    orderBy: { id: 'asc' },
  });
  const solos = await w.tx.booking.findMany({
    where: { schoolId, type: 'SOLO', date: { gte: addDays(w.today, -60) } },
    include: { aircraft: true },
    orderBy: { startsAt: 'asc' },
  });
  const instructors = people.filter(({ role }) => role === 'INSTRUCTOR');

  for (const [index, student] of people.filter(({ role }) => role === 'STUDENT').entries()) {
    const personId = student.id;
    if (student.isPilot || student.program !== 'PPL') {
      await savePriorTotals(w, { personId, totals: student.program === 'CPL' ? INSTRUMENT_PILOT : PRIVATE_PILOT });
    }
    const models = new Set(
      solos.flatMap(({ studentId, aircraft }) => (studentId === personId && aircraft?.model) || []),
    );
    // The first student is the one that a visitor signs in as.
    if (index === 0) models.add(solos[0]?.aircraft?.model ?? 'C172');
    const instructor = random.pick(instructors);
    // Where the office holds a solo date, the endorsement is the one that gave it.
    const signedOn = student.soloUntil ? addDays(student.soloUntil, -90) : addDays(w.today, -random.int(61, 80));
    if (signedOn > w.today) continue;
    for (const model of models) {
      for (const [kind, daysBefore] of [
        ['PRE_SOLO_KNOWLEDGE', 6],
        ['PRE_SOLO_TRAINING', 1],
        ['SOLO', 0],
      ] as const) {
        await recordEndorsement(w, {
          personId,
          instructorId: instructor.id,
          kind,
          model,
          date: addDays(signedOn, -daysBefore),
        });
      }
    }
    if (models.size > 0 && student.program === 'PPL' && (index === 0 || random.chance(0.5))) {
      const date = addDays(w.today, -random.int(3, 30));
      await confirmRequirement(asOf(w, date, '18:00', instructor), {
        personId,
        requirement: 'PPL_TOWERED_LANDINGS',
        date,
      });
    }
  }
};
