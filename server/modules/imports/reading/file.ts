import { once } from 'node:events';
import { startWorker } from '../../../platform/workers';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES, MAX_IMPORT_ROWS, type Encoding } from '../../../shared/imports';
import { messages } from '../messages';
import { Unreadable } from '../problems';
import { readCsv } from './csv';
import { decodeText } from './decode';
import type { Cell, Sheet } from './sheet';
import type { WorkbookResult } from './xlsx.worker';

const WORKBOOK_HEAP_MEGABYTES = 700;

async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const worker = startWorker('modules/imports/reading/xlsx', {
    workerData: bytes,
    resourceLimits: { maxOldGenerationSizeMb: WORKBOOK_HEAP_MEGABYTES },
  });
  try {
    const [result] = (await once(worker, 'message')) as [WorkbookResult];
    if ('fault' in result) throw new Unreadable(messages[result.fault], { limit: MAX_IMPORT_ROWS });
    return result.sheets;
  } catch (error) {
    const outOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw outOfMemory ? new Unreadable(messages.unpacksTooLarge) : error;
  } finally {
    await worker.terminate();
  }
}

/** Goes by the content, whatever the file is called. `knownIn` counts the headings that it knows in a row. */
export async function readSheets(
  bytes: Uint8Array,
  knownIn: (row: Cell[]) => number,
  encoding?: Encoding,
): Promise<Sheet[]> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Unreadable(messages.tooLarge, { limit: MAX_IMPORT_MEGABYTES });
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === '504b0304') return readWorkbook(bytes);
  if (signature === 'd0cf11e0') throw new Unreadable(messages.oldWorkbook);
  const text = decodeText(bytes, encoding);
  if (/^\s*(%PDF|<[!?h])/i.test(text.slice(0, 100))) throw new Unreadable(messages.notATable);
  return [await readCsv(text, knownIn)];
}
