import { expect } from 'vitest';
import { addDays } from '../../server/shared/calendar';
import { runup } from './cli';
import { apiClient } from './client';

/** Runs `init` and returns a write token for its admin. */
export async function initialise(env) {
  expect(await runup(['init', '--email', 'owner@example.com', '--name', 'Olive Owner'], env)).toMatchObject({
    code: 0,
  });
  return (await runup(['token', '--email', 'owner@example.com', '--write'], env)).stdout.trim();
}

/** Adds a student and an aircraft through a running server, and returns ways to make requests about them. */
export async function furnish(url, token) {
  const admin = apiClient(url, token);
  const { person } = await admin.mutate(
    'personCreate',
    { name: 'Sam Student', role: 'STUDENT', rates: { rental: 100 } },
    'person { id }',
  );
  const { aircraft } = await admin.mutate(
    'aircraftCreate',
    { tailNumber: 'N101', tachTime: 100, rate: 50 },
    'aircraft { id }',
  );
  const { today } = (await admin.query('{ viewer { school { today } } }')).viewer.school;
  return {
    studentId: person.id,
    aircraftId: aircraft.id,
    today,
    payment: (key) => ({ idempotencyKey: key, personId: person.id, date: today, payment: '1.00', description: key }),
    booking: (daysAhead) => ({
      type: 'MAINTENANCE',
      aircraftId: aircraft.id,
      date: addDays(today, daysAhead),
      startTime: '09:00',
      endTime: '10:00',
    }),
    watchSchedule: (client) =>
      client.subscribe(
        `subscription { scheduleChanged(from: "${today}", to: "${addDays(today, 60)}") { bookings { id } resync } }`,
      ),
    balanceAt: async (client) =>
      (await client.query(`{ node(id: "${person.id}") { ... on Person { balance } } }`)).node.balance,
  };
}
