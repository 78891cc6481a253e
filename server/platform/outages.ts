import { RequestError } from './errors';
import { messages } from './messages';

const DISK_FULL = /ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR|disk is full|No space left/i;
const UNREACHABLE =
  /ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|TimeoutError|P100[1278]|P1017|P2024|reach database|Connection terminated|terminating connection|not queryable|database system is|when trying to connect/i;

/** Puts a failure of the database, the file store or the disk in words that a user can act on. Null for any other error. */
export function outageOf(error: unknown): RequestError | null {
  if (!(error instanceof Error)) return null;
  // The last line of Prisma's messages gives the reason.
  const signs = `${error.name} ${(error as NodeJS.ErrnoException).code} ${error.message.trim().split('\n').at(-1)}`;
  if (DISK_FULL.test(signs)) return new RequestError('SERVICE_UNAVAILABLE', messages.diskFull);
  return UNREACHABLE.test(signs)
    ? new RequestError('SERVICE_UNAVAILABLE', messages.unreachable)
    : outageOf(error.cause);
}
