import type { Db, OutboxMessage } from '../../platform/database/client';

/** What would have been sent had a provider been configured, newest first. */
export function keptMessages(
  db: Db,
  { recipient, take }: { recipient?: string; take: number },
): Promise<OutboxMessage[]> {
  return db.outboxMessage.findMany({
    where: { status: { in: ['KEPT', 'PENDING'] }, recipient },
    orderBy: { id: 'desc' },
    take,
  });
}
