import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { Turns } from '../../../platform/queue';
import { startWorker } from '../../../platform/workers';
import type { PrintedDocument } from './printed';

const PATIENCE_MS = 60_000;
const RENDER_LIMIT_MS = 120_000;
/** The thread holds the Chinese fonts in memory, so it does not outstay its use. */
const IDLE_MS = 60_000;

const turns = new Turns();
let worker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function stopWorker(): void {
  void worker?.terminate();
  worker = undefined;
}

/** Lays a document out on another thread, one at a time, so that no other request waits for it. */
export function renderPdf(printed: PrintedDocument): Promise<Uint8Array<ArrayBuffer>> {
  return turns.run(PATIENCE_MS, async () => {
    clearTimeout(idleTimer);
    worker ??= startWorker('modules/reports/pdf/render');
    try {
      worker.postMessage(printed);
      const [bytes] = await once(worker, 'message', { signal: AbortSignal.timeout(RENDER_LIMIT_MS) });
      worker.unref();
      idleTimer = setTimeout(stopWorker, IDLE_MS).unref();
      return bytes as Uint8Array<ArrayBuffer>;
    } catch (error) {
      stopWorker();
      throw error;
    }
  });
}
