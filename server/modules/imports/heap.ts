import { setFlagsFromString } from 'node:v8';

let running = 0;

/** Where memory is plentiful, V8 lets garbage reach four times the live heap before collecting it. An import gets there. */
export async function withTightHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running++ === 0) setFlagsFromString('--heap-growing-percent=50');
  try {
    return await work();
  } finally {
    if (--running === 0) setFlagsFromString('--heap-growing-percent=0');
  }
}
