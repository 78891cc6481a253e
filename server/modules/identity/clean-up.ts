import type { Job } from '../../platform/jobs';
import { HOUR } from './rules';

export const signInCleanUpJob: Job = {
  name: 'drop expired sign-in records',
  everyMs: HOUR * 1000,
  async run({ db, clock }) {
    const past = { lt: clock.now() };
    await db.session.deleteMany({ where: { OR: [{ expiresAt: past }, { endedAt: past }] } });
    await db.challenge.deleteMany({ where: { expiresAt: past } });
    await db.rememberedDevice.deleteMany({ where: { expiresAt: past } });
    await db.tryCount.deleteMany({ where: { resetsAt: past } });
    await db.signingKey.deleteMany({ where: { validUntil: past } });
  },
};
