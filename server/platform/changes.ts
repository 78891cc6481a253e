import type { Db } from './database/client';
import { typeOfId } from './ids';
import type { Log } from './log';

const POLL_MS = 500;
/** A follower further behind than this tells its listeners to fetch again instead of replaying. */
const LONGEST_REPLAY = 200;
const ANY_TYPE = '*';

/** One committed write, as every listener on this server sees it. */
export class Change {
  private readonly loads = new Map<string, Promise<unknown>>();

  constructor(
    readonly schoolId: string,
    readonly ids: readonly string[],
    /** The ids are unknown or too many: anything in the school may have changed. */
    readonly bulk: boolean,
  ) {}

  idsOf(type: string): string[] {
    return this.ids.filter((id) => typeOfId(id) === type);
  }

  /** Shares a load among all subscribers, so that a change costs the same however many watch. */
  once<Result>(key: string, load: () => Promise<Result>): Promise<Result> {
    if (!this.loads.has(key)) this.loads.set(key, load());
    return this.loads.get(key) as Promise<Result>;
  }
}

/** Follows the change table, in order, and tells listeners. */
export class ChangeFeed {
  private readonly listeners = new Set<(change: Change) => void>();
  private readonly seen = new Map<string, number>();
  /** When each school last had a change to each type, on this process's steady clock. */
  private readonly lastHeard = new Map<string, number>();
  private timer: NodeJS.Timeout | undefined;
  private reading: Promise<void> = Promise.resolve();
  private readQueued = false;
  private failing = false;

  constructor(
    private readonly db: Db,
    private readonly log: Log,
  ) {}

  async start(): Promise<void> {
    await this.readNew();
    this.timer = setInterval(() => this.wake(), POLL_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.reading;
  }

  /** Hears every school's changes. Returns the function that stops listening. */
  listen(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changedWithin(milliseconds: number, schoolId: string, type: string): boolean {
    const times = [type, ANY_TYPE].map((key) => this.lastHeard.get(`${schoolId} ${key}`) ?? -Infinity);
    return performance.now() - Math.max(...times) <= milliseconds;
  }

  wake(): void {
    if (!this.timer || this.readQueued) return;
    this.readQueued = true;
    this.reading = this.reading.then(async () => {
      this.readQueued = false;
      try {
        await this.readNew();
        this.failing = false;
      } catch (err) {
        if (!this.failing) this.log.warn({ err }, 'Cannot read changes; trying again');
        this.failing = true;
      }
    });
  }

  private async readNew(): Promise<void> {
    for (const { id: schoolId, changeSeq } of await this.db.school.findMany({
      select: { id: true, changeSeq: true },
    })) {
      const changes = await this.between(schoolId, this.seen.get(schoolId) ?? changeSeq, changeSeq);
      this.seen.set(schoolId, changeSeq);
      for (const change of changes) {
        const types = new Set(change.bulk ? [ANY_TYPE] : change.ids.map(typeOfId));
        for (const type of types) this.lastHeard.set(`${schoolId} ${type}`, performance.now());
        for (const listener of [...this.listeners]) listener(change);
      }
    }
  }

  private async between(schoolId: string, after: number, through: number): Promise<Change[]> {
    if (after === through) return [];
    const replayable = through > after && through - after <= LONGEST_REPLAY;
    const rows = replayable
      ? await this.db.change.findMany({
          where: { schoolId, seq: { gt: after, lte: through } },
          orderBy: { seq: 'asc' },
        })
      : [];
    if (rows.length !== through - after) return [new Change(schoolId, [], true)];
    return rows.map(({ ids, bulk }) => new Change(schoolId, ids as string[], bulk));
  }
}
