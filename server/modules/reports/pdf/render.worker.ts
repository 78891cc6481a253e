import { parentPort } from 'node:worker_threads';
import { renderToBuffer } from '@react-pdf/renderer';
import { registerFonts } from './fonts';
import { layOut } from './layout';
import type { PrintedDocument } from './printed';

registerFonts();

// A failure goes unhandled on purpose: it ends this thread, and the next document gets a fresh one.
parentPort?.on('message', (printed: PrintedDocument) => {
  void renderToBuffer(layOut(printed)).then((bytes) => parentPort?.postMessage(bytes));
});
