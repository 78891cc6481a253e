// Uploads 50,000 billed flights to an empty school, and reads and writes while they go in.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, timeAt } from '../../server/shared/calendar';
import { runup } from '../support/cli';
import { megabytesOf } from './memory';
import { ms, record } from './report';
import { ask, median, timed, withServer } from './timing';
import { nameOf } from './usual-school';

const [FLIGHTS, AIRCRAFT, INSTRUCTORS, STUDENTS, FLIGHTS_A_DAY] = [50_000, 10, 20, 400, 4];
const TARGETS = { seconds: 180, megabytes: 500 };
const EMAIL = 'admin@example.com';
const FLIGHT_HEADINGS =
  'Date,Time,Type,Aircraft,Instructor,Student,Pre Hobbs,Post Hobbs,Pre Tach,Post Tach,Ground,Landings';
const ADD_STUDENT = 'mutation { personCreate(input: { name: "Late Comer", role: STUDENT }) { person { id } } }';

const lines = (heading, count, line) =>
  [heading, ...Array.from({ length: count }, (_, index) => line(index))].join('\n');

function person(index) {
  if (index < INSTRUCTORS) return `${nameOf('Instructor', index)},instructor,,,45`;
  return `${nameOf('Student', index - INSTRUCTORS)},student,85,165,`;
}

function flight(index) {
  const leg = Math.floor(index / AIRCRAFT);
  const meter = (tenthsALeg) => [leg, leg + 1].map((legs) => (1000 + (legs * tenthsALeg) / 10).toFixed(1));
  const start = [addDays('2021-01-01', Math.floor(leg / FLIGHTS_A_DAY)), timeAt(480 + (leg % FLIGHTS_A_DAY) * 150)];
  const crew = [
    `N${100 + (index % AIRCRAFT)}`,
    nameOf('Instructor', index % INSTRUCTORS),
    nameOf('Student', index % STUDENTS),
  ];
  return [...start, 'training', ...crew, ...meter(15), ...meter(12), '0.5', '3@KFRG'].join();
}

async function upload(url, token, kind, body) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/data/import/${kind}?bill=true`, { method: 'POST', headers, body });
  const { report } = JSON.parse((await response.text()).trim().split('\n').at(-1));
  assert.deepEqual(report.errors.slice(0, 3), []);
  return report;
}

async function outcomeOfWriting(url, token) {
  await sleep(5000);
  try {
    assert.ok((await ask(url, token, ADD_STUDENT)).personCreate.person);
    return 'waited, and was saved';
  } catch (error) {
    if (error.actual?.[0].extensions.code !== 'BUSY') throw error;
    return 'BUSY, to be retried';
  }
}

export async function measureImport({ provider, empty }) {
  await runup(['init', '--email', EMAIL, '--name', 'Bench Admin'], empty);
  const token = (await runup(['token', '--email', EMAIL, '--write'], empty)).stdout.trim();
  await withServer(empty, async ({ url, pid }) => {
    await upload(url, token, 'people', lines('Name,Role,Tuition,Rental,Pay', INSTRUCTORS + STUDENTS, person));
    await upload(
      url,
      token,
      'aircraft',
      lines('Tail,Tach,Cost', AIRCRAFT, (index) => `N${100 + index},1000,110`),
    );
    await upload(url, token, 'airports', 'Code,Fee\nKFRG,5');
    const file = lines(FLIGHT_HEADINGS, FLIGHTS, flight);

    let running = true;
    const importing = timed(async () => assert.equal((await upload(url, token, 'flights', file)).added, FLIGHTS));
    const reads = [];
    const reading = async () => {
      while (running) {
        reads.push(await timed(() => ask(url, token, '{ fleet { tailNumber } }')));
        await sleep(500);
      }
    };
    const [time, outcome] = await Promise.all([
      importing.finally(() => (running = false)),
      outcomeOfWriting(url, token),
      reading(),
    ]);

    const [seconds, megabytes] = [Math.round(time / 1000), megabytesOf(pid, 'VmHWM')];
    const met = seconds < TARGETS.seconds && megabytes < TARGETS.megabytes;
    record(
      provider,
      'Importing 50,000 flights',
      `${seconds} s, ${megabytes} MB`,
      `${TARGETS.seconds} s, ${TARGETS.megabytes} MB`,
      met,
    );
    record(provider, '… a read meanwhile', `median ${ms(median(reads))}, slowest ${ms(Math.max(...reads))}`);
    record(provider, '… a write meanwhile', outcome);
  });
}
