import { randomUUID } from 'node:crypto';

export const [YESTERDAY, TODAY, TOMORROW] = ['2026-11-30', '2026-12-01', '2026-12-02'];
const FAR = '2030-01-31';

let made = 0;

/** An aircraft at tach 1000 with every inspection in order. */
export async function newAirworthy(school, { model = `Model ${made}` } = {}) {
  const input = { tailNumber: `N${700 + made++}`, model, rate: '100', tachTime: '1000', hobbsTime: '1000' };
  const { aircraft } = await school.admin.mutate('aircraftCreate', input, 'aircraft { id tailNumber model }');
  const due = (kind, next) => school.admin.mutate('maintenanceRecord', { aircraftId: aircraft.id, kind, ...next });
  for (const kind of ['OIL', 'HUNDRED_HOUR']) await due(kind, { doneAtTach: '1000' });
  for (const kind of ['ANNUAL', 'ELT', 'PITOT_STATIC', 'TRANSPONDER']) await due(kind, { doneOn: '2026-11-02' });
  return { ...aircraft, due };
}

/** An aircraft, an instructor and a student of their own, whose lesson is READY until a test spoils something. */
export async function newFlightLine(school, options) {
  const { admin } = school;
  const aircraft = await newAirworthy(school, options);
  const student = await school.add('STUDENT', {
    name: 'Lin Wei',
    program: 'PPL',
    isCitizen: true,
    rates: { tuition: '80', rental: '160' },
  });
  const instructor = await school.add('INSTRUCTOR', { name: 'Olive Reyes', rates: { pay: '40' } });
  const setDates = ({ id }, dates) => admin.mutate('personExpirationsUpdate', { id, ...dates });
  await setDates(student, { medicalUntil: FAR });
  await setDates(instructor, {
    medicalUntil: FAR,
    flightReviewUntil: FAR,
    securityTrainingUntil: FAR,
    insuranceUntil: FAR,
    recencyUntil: FAR,
  });

  const parties = { type: 'TRAINING', aircraftId: aircraft.id, instructorId: instructor.id, studentId: student.id };
  const lesson = (changes) => ({ ...parties, date: TODAY, startTime: '14:00', endTime: '16:00', ...changes });
  const logInput = (changes) => ({
    ...parties,
    idempotencyKey: randomUUID(),
    date: TODAY,
    time: '14:00',
    readings: { preTach: '1000', postTach: '1001.5', preHobbs: '1000', postHobbs: '1001.5' },
    landings: [{ airport: 'KFRG', count: 3 }],
    ...changes,
  });
  return {
    aircraft,
    student,
    instructor,
    setDates,
    lesson,
    book: async (changes) => (await admin.mutate('bookingCreate', lesson(changes), 'bookings { id }')).bookings[0].id,
    log: async (changes, selection = 'id') =>
      (await admin.mutate('flightCreate', logInput(changes), `flight { ${selection} }`)).flight,
    ground: async (description = 'Flat tire') =>
      (await admin.mutate('squawkReport', { aircraftId: aircraft.id, description, ground: true }, 'squawk { id }'))
        .squawk.id,
  };
}
