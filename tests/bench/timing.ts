import assert from 'node:assert/strict';
import http from 'node:http';
import { startProcess } from '../support/cli';

const FEWEST_RUNS = 9;
const agent = new http.Agent({ keepAlive: true });

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

/** A request that must succeed. It goes by `http`, as `fetch` would add milliseconds of its own to every figure. */
export async function ask(url, token, query, variables) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await new Promise((resolve, reject) =>
    http
      .request(`${url}/graphql`, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify({ query, variables })),
  );
  const { data, errors } = JSON.parse(Buffer.concat(await response.toArray()));
  assert.equal(errors, undefined);
  return data;
}

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Median milliseconds of each contender. They take turns, so that a slow moment of the machine touches all alike. */
export async function race(contenders, { runs, warmUps, budgetMs = Infinity }) {
  const deadline = performance.now() + budgetMs;
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let run = -warmUps; run < runs && (run < FEWEST_RUNS || performance.now() < deadline); run++) {
    for (const [name, work] of Object.entries(contenders)) {
      const time = await timed(work);
      if (run >= 0) samples[name].push(time);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}

/** Runs `work` beside a built server in a process of its own. */
export async function withServer(env, work) {
  const server = await startProcess('serve', env);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
