// The two long lists, against PostGraphile and raw SQL on the same rows and fields.
import assert from 'node:assert/strict';
import pg from 'pg';
import { addDays, addMonths, firstDayOf, lastDayOf, monthOf } from '../../server/shared/calendar';
import { startPeer } from './peer';
import { ms, record, times } from './report';
import { ask, race, withServer } from './timing';
import { BUSY_WEEK_BOOKINGS, busyWeeks } from './usual-school';

const RUNS = { runs: 100, warmUps: 200 };
const OUR_PEOPLE = 'aircraft { id tailNumber } instructor { id name } student { id name }';
const PEER_PEOPLE = `aircraft: aircraftByAircraftId { id tailNumber }
  instructor: personByInstructorId { id name } student: personByStudentId { id name }`;
const BOOKING = ['id', 'type', 'status', 'date', 'startTime', 'endTime'];
const FLIGHT = ['id', 'type', 'date', 'time', 'hours'];
const AMOUNTS = ['charge', 'fee', 'landingFee', 'pay', 'cost'];

const peerQuery = (list, fields) => `query($from: String, $to: String) {
  list: ${list}(condition: { schoolId: "nyc" }, filter: { date: { greaterThanOrEqualTo: $from, lessThanOrEqualTo: $to } },
    orderBy: [STARTS_AT_ASC, ID_ASC]) { nodes { ${fields.join(' ')} ${PEER_PEOPLE} } } }`;

const floorQuery = (table, fields) => `SELECT ${fields.map((name) => `r."${name}"`)},
    a.id AS "aircraftId", a."tailNumber", i.id AS "instructorId", i.name AS instructor, s.id AS "studentId", s.name AS student
  FROM "${table}" r LEFT JOIN "Aircraft" a ON a.id = r."aircraftId"
    LEFT JOIN "Person" i ON i.id = r."instructorId" LEFT JOIN "Person" s ON s.id = r."studentId"
  WHERE r."schoolId" = 'nyc' AND r.date BETWEEN $1 AND $2 ORDER BY r."startsAt", r.id`;

export const SCHEDULE_QUERY = `query($from: Date!, $to: Date!) {
  schedule(from: $from, to: $to) { bookings { ${BOOKING.join(' ')} ${OUR_PEOPLE} } } }`;

const FLIGHTS_QUERY = `query($from: Date, $to: Date, $after: String) {
  flights(filter: { from: $from, to: $to }, first: 500, after: $after) {
    nodes { ${FLIGHT.join(' ')} amounts { ${AMOUNTS.join(' ')} } ${OUR_PEOPLE} } pageInfo { hasNextPage endCursor } } }`;

export function busyWeek(today) {
  const [from] = busyWeeks(today);
  return { from, to: addDays(from, 6) };
}

/** A page holds 500, so the month takes us several requests where the peer makes one. */
async function allFlights(url, token, days, after) {
  const { nodes, pageInfo } = (await ask(url, token, FLIGHTS_QUERY, { ...days, after })).flights;
  return pageInfo.hasNextPage ? [...nodes, ...(await allFlights(url, token, days, pageInfo.endCursor))] : nodes;
}

function listsOn(today) {
  const month = addMonths(monthOf(today), -1);
  return [
    {
      name: `${BUSY_WEEK_BOOKINGS} bookings`,
      days: busyWeek(today),
      ours: async (url, token, days) => (await ask(url, token, SCHEDULE_QUERY, days)).schedule.bookings,
      peer: peerQuery('allBookings', BOOKING),
      floor: floorQuery('Booking', BOOKING),
      targets: { peer: 0.4, floor: 2.5 },
    },
    {
      name: 'A month of flights',
      days: { from: firstDayOf(month), to: lastDayOf(month) },
      ours: allFlights,
      peer: peerQuery('allFlights', [...FLIGHT, ...AMOUNTS]),
      floor: floorQuery('Flight', [...FLIGHT, ...AMOUNTS]),
      targets: { peer: 0.5 },
    },
  ];
}

async function compare(list, contenders) {
  const idsFrom = async (name) => (await contenders[name]()).map(({ id }) => id);
  const ids = await idsFrom('postgres');
  for (const name of ['peer', 'floor']) assert.deepEqual(await idsFrom(name), ids);
  assert.equal((await idsFrom('sqlite')).length, ids.length);
  const time = await race(contenders, RUNS);

  for (const provider of ['postgres', 'sqlite']) {
    record(provider, `${list.name} (${ids.length} rows)`, ms(time[provider]));
    for (const [rival, label] of Object.entries({ peer: 'PostGraphile', floor: 'raw SQL' })) {
      const [ratio, target] = [time[provider] / time[rival], list.targets[rival]];
      const met = provider === 'sqlite' || !target || ratio <= target;
      record(
        provider,
        `… against ${label} on Postgres (${ms(time[rival])})`,
        times(ratio),
        target && times(target),
        met,
      );
    }
  }
}

export async function measureLists({ postgres, sqlite }) {
  const peer = await startPeer(postgres.env.usual.DATABASE_URL);
  const floor = new pg.Pool({ connectionString: postgres.env.usual.DATABASE_URL });
  const run = async (onPostgres, onSqlite) => {
    for (const list of listsOn(postgres.today)) {
      const { days } = list;
      await compare(list, {
        postgres: () => list.ours(onPostgres.url, postgres.admin.token, days),
        sqlite: () => list.ours(onSqlite.url, sqlite.admin.token, days),
        peer: async () => (await ask(peer.url, null, list.peer, days)).list.nodes,
        floor: async () => (await floor.query(list.floor, [days.from, days.to])).rows,
      });
    }
  };
  await withServer(postgres.env.usual, (first) => withServer(sqlite.env.usual, (second) => run(first, second))).finally(
    () => Promise.all([peer.stop(), floor.end()]),
  );
}
