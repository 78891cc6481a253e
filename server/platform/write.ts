import type { LocalDate } from '../shared/calendar';
import { settingsFrom } from '../shared/settings';
import { todayIn } from '../shared/zoned';
import type { Prisma, School, Tx } from './database/client';
import { CHANGE_CHANNEL } from './database/listener';
import { providerOf, WRITE_PATIENCE_MS } from './database/url';
import { busyError, describeError } from './errors';
import { newId } from './ids';
import { Turns } from './queue';
import type { Caller, Services } from './services';

const MOST_IDS_IN_A_CHANGE = 1000;

export interface AuditEntry {
  /** Such as CREATE, UPDATE, DELETE, VOID or OVERRIDE. */
  operation: string;
  /** Such as FLIGHT, TRANSACTION, RATES or MAINTENANCE. */
  recordType: string;
  recordId: string;
  /** What the record is about, in words that outlive it. */
  subject?: {
    date?: string | null;
    type?: string | null;
    aircraft?: string | null;
    student?: string | null;
    instructor?: string | null;
    pilot?: string | null;
  };
  /** Values in the API's text forms, such as `{ rental: '164.95' }`. */
  before?: object | null;
  after?: object | null;
  reason?: string | null;
}

/** One transaction under the school's lock. Services take it, and pass it on to each other. */
export interface Write extends Caller {
  /** Use this, never `services.db`, which would not see this write or would wait for it for ever. */
  tx: Tx;
  now: Date;
  /** On the school's calendar. */
  today: LocalDate;
  /** Names records that subscribers should hear of. A `School:` id stands for the school's own settings. */
  changed(...ids: (string | null | undefined)[]): void;
  audit(entry: AuditEntry): void;
  /** For work that must not happen unless the write commits. Its failure is logged, as the write has succeeded. */
  afterCommit(work: () => unknown): void;
}

async function lockSchool(tx: Tx, { config }: Services, id: string): Promise<School> {
  if (providerOf(config.databaseUrl) === 'postgres') {
    // Postgres sends the notification only if the transaction commits.
    await tx.$executeRaw`SELECT set_config('lock_timeout', ${String(WRITE_PATIENCE_MS)}, true), pg_notify(${CHANGE_CHANNEL}, '')`;
  }
  try {
    return await tx.school.update({ where: { id }, data: { changeSeq: { increment: 1 } } });
  } catch (error) {
    throw describeError(error).includes('lock timeout') ? busyError() : error;
  }
}

function auditRow(
  { actor, now }: Write,
  { subject, before, after, ...entry }: AuditEntry,
): Prisma.AuditEventCreateManyInput {
  const json = (value: object | null | undefined): Prisma.InputJsonValue | undefined =>
    value ? (JSON.parse(JSON.stringify(value)) as Prisma.InputJsonValue) : undefined;
  const user = actor.personId ? { userId: actor.personId, userName: actor.name, userRole: actor.role } : {};
  return {
    ...entry,
    ...user,
    id: newId('AuditEvent'),
    schoolId: actor.schoolId,
    at: now,
    subject: json(subject),
    before: json(before),
    after: json(after),
  };
}

/** Runs `work` in one transaction with its audit rows and its list of changes. Anything it throws undoes all of it. */
export async function write<Result>(
  { services, actor }: Caller,
  work: (w: Write) => Promise<Result>,
  options: { timeoutMs?: number } = {},
): Promise<Result> {
  const followUps: (() => unknown)[] = [];

  const transact = async (tx: Tx): Promise<Result> => {
    const school = await lockSchool(tx, services, actor.schoolId);
    const now = services.clock.now();
    const ids = new Set<string>();
    const auditRows: Prisma.AuditEventCreateManyInput[] = [];
    const w: Write = {
      services,
      actor: { ...actor, settings: settingsFrom(school.settings) },
      tx,
      now,
      today: todayIn(school.timeZone, now),
      changed: (...changedIds) => changedIds.forEach((id) => id && ids.add(id)),
      // Reads `this`, so that a copy of the write with another actor or time is recorded as such.
      audit(entry) {
        auditRows.push(auditRow(this, entry));
      },
      afterCommit: (followUp) => followUps.push(followUp),
    };
    const result = await work(w);
    if (auditRows.length > 0) await tx.auditEvent.createMany({ data: auditRows });
    const bulk = ids.size > MOST_IDS_IN_A_CHANGE;
    await tx.change.createMany({
      data: { schoolId: school.id, seq: school.changeSeq, at: now, bulk, ids: bulk ? [] : [...ids] },
    });
    return result;
  };

  // Writes line up here first, so that those waiting for the lock hold no connection that a read could use.
  const turns = services.writeTurns.get(actor.schoolId) ?? new Turns();
  services.writeTurns.set(actor.schoolId, turns);
  const limits = options.timeoutMs ? { timeout: options.timeoutMs } : undefined;
  const result = await turns.run(WRITE_PATIENCE_MS, () => services.db.$transaction(transact, limits));

  services.changes.wake();
  for (const followUp of followUps) {
    try {
      await followUp();
    } catch (err) {
      services.log.error({ err }, 'A step after a committed write failed');
    }
  }
  return result;
}
