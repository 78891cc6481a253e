// Uploads 50,000 billed flights to a real server, and reads and writes while they go in. Linux only, for its memory figures.
//   npm run build && npx tsx tests/bench/import.ts [flights]
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, timeAt } from '../../server/shared/calendar';
import { runup, startProcess } from '../support/cli';

const FLIGHTS = Number(process.argv[2] ?? 50_000);
const [AIRCRAFT, INSTRUCTORS, STUDENTS, FLIGHTS_A_DAY] = [10, 20, 400, 4];
const LIMITS = { seconds: 180, megabytes: 500 };
const EMAIL = 'admin@example.com';

const lines = (heading, count, line) => [heading, ...Array.from({ length: count }, (_, index) => line(index))].join('\n');
const nameOf = (role, index) => `${role} ${String(index).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;

function flight(index) {
  const leg = Math.floor(index / AIRCRAFT);
  const meter = (tenthsALeg) => [leg, leg + 1].map((legs) => (1000 + (legs * tenthsALeg) / 10).toFixed(1));
  const start = [addDays('2021-01-01', Math.floor(leg / FLIGHTS_A_DAY)), timeAt(480 + (leg % FLIGHTS_A_DAY) * 150)];
  const crew = [`N${100 + (index % AIRCRAFT)}`, nameOf('Instructor', index % INSTRUCTORS), nameOf('Student', index % STUDENTS)];
  return [...start, 'training', ...crew, ...meter(15), ...meter(12), '0.5', '3@KFRG'].join();
}

const env = { DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'runup-bench-')), PORT: '0', LOG_LEVEL: 'error' };
await runup(['init', '--email', EMAIL, '--name', 'Bench Admin'], env);
const token = (await runup(['token', '--email', EMAIL, '--write'], env)).stdout.trim();
const server = await startProcess('serve', env);

const post = (route, body) =>
  fetch(server.url + route, { method: 'POST', body, headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' } });
const ask = async (query) => (await post('/graphql', JSON.stringify({ query }))).json();
const processFile = (name) => fs.readFileSync(`/proc/${server.pid}/${name}`, 'utf8');
const cpuSeconds = () => processFile('stat').split(' ').slice(13, 15).reduce((total, ticks) => total + ticks / 100, 0);

async function upload(kind, file) {
  const { report } = JSON.parse((await (await post(`/data/import/${kind}?bill=true`, file)).text()).trim().split('\n').at(-1));
  assert.deepEqual(report.errors.slice(0, 3), []);
  return report;
}

try {
  const person = (index) => (index < INSTRUCTORS ? `${nameOf('Instructor', index)},instructor,,,45` : `${nameOf('Student', index - INSTRUCTORS)},student,85,165,`);
  await upload('people', lines('Name,Role,Tuition,Rental,Pay', INSTRUCTORS + STUDENTS, person));
  await upload('aircraft', lines('Tail,Tach,Cost', AIRCRAFT, (index) => `N${100 + index},1000,110`));
  await upload('airports', 'Code,Fee\nKFRG,5');
  const file = lines('Date,Time,Type,Aircraft,Instructor,Student,Pre Hobbs,Post Hobbs,Pre Tach,Post Tach,Ground,Landings', FLIGHTS, flight);

  let running = true;
  const [started, cpuBefore] = [performance.now(), cpuSeconds()];
  const importing = upload('flights', file).finally(() => (running = false));
  const writing = sleep(5000).then(() => ask('mutation { personCreate(input: { name: "Late Comer", role: STUDENT }) { person { id } } }'));
  const reads = [];
  while (running) {
    const sent = performance.now();
    assert.equal((await ask('{ fleet { tailNumber } }')).data.fleet.length, AIRCRAFT);
    reads.push(Math.round(performance.now() - sent));
    await sleep(500);
  }
  assert.equal((await importing).added, FLIGHTS);
  const seconds = Math.round((performance.now() - started) / 1000);
  const megabytes = Math.round(/VmHWM:\s*(\d+)/.exec(processFile('status'))[1] / 1024);
  const { data, errors } = await writing;
  reads.sort((a, b) => a - b);

  console.log(`${FLIGHTS} flights: ${seconds} s (${Math.round(cpuSeconds() - cpuBefore)} s of CPU), at most ${megabytes} MB`);
  console.log(`Load average ${os.loadavg()[0].toFixed(1)} on ${os.availableParallelism()} cores`);
  console.log(`${reads.length} reads meanwhile: median ${reads[reads.length >> 1]} ms, slowest ${reads.at(-1)} ms`);
  console.log(`A write meanwhile: ${errors ? `${errors[0].extensions.code}: ${errors[0].message}` : 'waited, and was saved'}`);
  assert.ok(errors ? errors[0].extensions.code === 'BUSY' : data.personCreate.person);
  if (seconds >= LIMITS.seconds || megabytes >= LIMITS.megabytes) process.exitCode = 1;
} finally {
  await server.stop();
  fs.rmSync(env.DATA_DIR, { recursive: true, force: true });
}
