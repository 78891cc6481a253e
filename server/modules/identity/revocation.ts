import type { Write } from '../../platform/write';

/** Ends a person's sessions, API tokens, sockets and open invitation: for archiving and a change of role. */
export async function endAccess(w: Write, personId: string): Promise<void> {
  await w.tx.session.updateMany({ where: { personId, endedAt: null }, data: { endedAt: w.now } });
  await w.tx.apiToken.updateMany({ where: { personId, revokedAt: null }, data: { revokedAt: w.now } });
  // A manager may have seen a student's link, and must not find that it now makes an admin.
  await w.tx.invitation.deleteMany({ where: { personId } });
  w.changed(personId);
}

/** Signs an account out everywhere but in one session, if given, and drops whatever it had begun. */
export async function endSessions(w: Write, accountId: string, exceptId = ''): Promise<void> {
  await w.tx.session.updateMany({
    where: { accountId, endedAt: null, id: { not: exceptId } },
    data: { endedAt: w.now },
  });
  await w.tx.rememberedDevice.deleteMany({ where: { accountId } });
  await w.tx.challenge.deleteMany({ where: { accountId } });
  w.changed(accountId);
}

/** For a reset, after which nothing that was issued before can be trusted. */
export async function endAllCredentials(w: Write, accountId: string): Promise<void> {
  await endSessions(w, accountId);
  await w.tx.apiToken.updateMany({ where: { person: { accountId }, revokedAt: null }, data: { revokedAt: w.now } });
}
