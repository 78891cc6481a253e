import pino, { type Logger } from 'pino';

export type Log = Logger;

/** JSON lines on stderr, as stdout carries commands' results. */
export function createLog(level: string): Log {
  return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}
