import type { Tx } from '../database/client';
import { newId } from '../ids';

export type Channel = 'MAIL' | 'SMS';

export interface OutgoingMessage {
  channel: Channel;
  recipient: string;
  subject: string;
  text: string;
  html?: string;
  /** A second message with the same key is dropped. Use it inside a write, whose lock makes the check safe. */
  onceKey?: string;
  expiresAt?: Date;
}

/** Queues a message in the caller's transaction. Returns false when its `onceKey` was already used. */
export async function queueMessage(tx: Tx, now: Date, message: OutgoingMessage): Promise<boolean> {
  if (message.onceKey && (await tx.outboxMessage.count({ where: { onceKey: message.onceKey } })) > 0) return false;
  const subject = message.subject.replace(/\s+/g, ' ');
  await tx.outboxMessage.createMany({
    data: { ...message, subject, id: newId('OutboxMessage'), status: 'PENDING', createdAt: now, nextAttemptAt: now },
  });
  return true;
}
