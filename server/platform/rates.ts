import type { Clock } from './clock';
import type { Db } from './database/client';
import type { Job } from './jobs';

const MINUTE_MS = 60_000;
/** Ordinary use stays under this share of a limit, and so never costs a write. */
const SHARE_WORTH_TELLING = 0.02;

interface Tally {
  limit: number;
  /** What all servers had counted when this one last asked. */
  shared: number;
  untold: number;
}

/** Counts requests by the minute in memory, and pools the counts of busy callers with the other servers. */
export class RequestRates {
  private minute = 0;
  private tallies = new Map<string, Tally>();

  constructor(private readonly clock: Clock) {}

  /** Counts one request. Returns 0 if it is within the limit, and otherwise the seconds to wait. */
  spend(subject: string, limit: number): number {
    const now = this.clock.now().getTime();
    const minute = Math.floor(now / MINUTE_MS);
    if (minute !== this.minute) [this.minute, this.tallies] = [minute, new Map()];
    const tally = this.tallies.get(subject) ?? { limit, shared: 0, untold: 0 };
    this.tallies.set(subject, tally);
    if (tally.shared + tally.untold >= limit) return Math.ceil((MINUTE_MS - (now % MINUTE_MS)) / 1000);
    tally.untold += 1;
    return 0;
  }

  async share(db: Db): Promise<void> {
    const { minute, tallies } = this;
    for (const [subject, tally] of tallies) {
      const { untold, shared, limit } = tally;
      if (untold === 0 || shared + untold < limit * SHARE_WORTH_TELLING) continue;
      const key = `${minute} ${subject}`;
      const { count } = await db.rateWindow.upsert({
        where: { key },
        create: { key, minute, count: untold },
        update: { count: { increment: untold } },
      });
      tally.shared = count;
      tally.untold -= untold;
    }
  }
}

export const rateSharingJob: Job = {
  name: 'share request rates',
  everyMs: 1000,
  run: ({ rates, db }) => rates.share(db),
};
