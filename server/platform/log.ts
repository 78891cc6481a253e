import pino, { type Logger } from 'pino';

export type Log = Logger;

/** JSON lines on stderr, as stdout carries commands' results. */
export function createLog(level: string): Log {
  return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}

/** Replaces Node's own printing of warnings, whose plain text would break up the JSON lines. */
export function logProcessWarnings(log: Log): void {
  process.removeAllListeners('warning').on('warning', ({ name, message }) => log.warn({ warning: name }, message));
}
