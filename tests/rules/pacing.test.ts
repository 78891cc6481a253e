import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inTurn } from '../../server/graphql/pacing';

test('a request runs four searches together, then one at a time, even after one fails', async () => {
  const context = { cache: new Map() };
  const runningAtStart = [];
  let running = 0;
  const search = async (index) => {
    runningAtStart.push(++running);
    await nextTurn();
    running--;
    if (index === 4) throw new Error('Failed');
    return index;
  };
  const results = await Promise.allSettled([...Array(7).keys()].map((index) => inTurn(context, () => search(index))));
  expect(runningAtStart).toEqual([1, 2, 3, 4, 1, 1, 1]);
  expect(results.map(({ value }) => value)).toEqual([0, 1, 2, 3, undefined, 5, 6]);
});
