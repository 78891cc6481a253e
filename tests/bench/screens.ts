// Every screen's queries on the usual school, on ten years of it, and on one ten times as wide.
import { startApp } from '../../server/app';
import { readConfig } from '../../server/platform/config';
import { ms, printTable, record, times } from './report';
import { ask, race, withServer } from './timing';

const RUNS = { runs: 51, warmUps: 5, budgetMs: 2000 };
const TARGETS = { tenYears: 1.3, wide: 10 };
/** The server's own polling and background jobs. */
const BACKGROUND = /OutboxMessage|RateWindow|\bChange\b|changeSeq. FROM/;

const send = (url, { member, query, variables }) => ask(url, member.token, query, variables);

async function countStatements(env, queries) {
  let count;
  const app = await startApp(readConfig(env), { onStatement: (sql) => BACKGROUND.test(sql) || count++ });
  const counts = [];
  for (const query of queries) {
    // A background job can add to a count, and never takes from it.
    const tries = [];
    while (tries.length < 3) {
      count = 0;
      await send(app.url, query);
      tries.push(count);
    }
    counts.push(Math.min(...tries));
  }
  await app.stop();
  return counts;
}

async function timeQueries({ usual, tenYears, wide }, queries) {
  const run = async (servers) => {
    const results = [];
    for (const query of queries) {
      const contenders = Object.entries(servers).map(([size, { url }]) => [size, () => send(url, query)]);
      results.push(await race(Object.fromEntries(contenders), RUNS));
    }
    return results;
  };
  return withServer(usual, (usual) =>
    withServer(tenYears, (tenYears) => withServer(wide, (wide) => run({ usual, tenYears, wide }))),
  );
}

export async function measureScreens({ provider, env }, { queries }) {
  const [before, after] = [await countStatements(env.usual, queries), await countStatements(env.tenYears, queries)];
  const rows = (await timeQueries(env, queries)).map((time, index) => ({
    ...queries[index],
    time: time.usual,
    tenYears: time.tenYears / time.usual,
    wide: time.wide / time.usual,
    statements: [before[index], after[index]],
  }));
  printTable(
    [`Query on ${provider}`, 'Screen', 'Usual', 'Ten years', 'Wide', 'Statements'],
    rows.map(({ name, member, path, time, tenYears, wide, statements }) => [
      name,
      `${member.role.toLowerCase()} ${path.replace(/\w+:\w+|&?(date|month)=[\d-]+/g, '…')}`,
      ms(time),
      times(tenYears),
      times(wide),
      statements.join(', '),
    ]),
  );

  for (const [size, label] of Object.entries({ tenYears: 'ten years against one', wide: 'ten times as wide' })) {
    const worst = Math.max(...rows.map((row) => row[size]));
    const within = rows.filter((row) => row[size] <= TARGETS[size]).length;
    const figure = `${times(worst)} at worst; ${within} of ${rows.length} within`;
    record(provider, `Screens' queries, ${label}`, figure, times(TARGETS[size]), within === rows.length);
  }
  const same = rows.filter(({ statements: [one, ten] }) => one === ten).length;
  record(
    provider,
    'Queries with as many statements at ten years',
    `${same} of ${rows.length}`,
    'all',
    same === rows.length,
  );
}
