import type { Clock } from '../clock';
import type { Config } from '../config';
import type { OutboxMessage, Prisma } from '../database/client';
import { describeError } from '../errors';
import type { Job } from '../jobs';
import type { Services } from '../services';
import type { Channel } from './index';
import { smtpTransport } from './smtp';
import { Undeliverable, type Transport } from './transport';
import { twilioTransport } from './twilio';

const BATCH_SIZE = 50;
/** While one server is sending a message, the others leave it alone for this long. */
const LEASE_MS = 120_000;
const LONGEST_WAIT_MS = 15 * 60_000;
const GIVE_UP_AFTER_MS = 3 * 24 * 3_600_000;

const transportsFor = (config: Config, clock: Clock): Record<Channel, Transport | null> => ({
  MAIL: smtpTransport(config),
  SMS: twilioTransport(config, clock),
});

async function attempt(
  { config, clock, log }: Services,
  message: OutboxMessage,
): Promise<Prisma.OutboxMessageUpdateInput> {
  const transport = transportsFor(config, clock)[message.channel as Channel];
  if (!transport) return { status: 'KEPT' };
  // Once a message is settled its body is dropped, as it may hold a code or a link.
  const settled = { text: '', html: null };
  const lastChance = message.expiresAt?.getTime() ?? message.createdAt.getTime() + GIVE_UP_AFTER_MS;
  if (clock.now().getTime() > lastChance) return { ...settled, status: 'FAILED' };
  try {
    await transport(message);
    return { ...settled, status: 'SENT' };
  } catch (error) {
    const lastError = describeError(error);
    log.warn({ messageId: message.id, reason: lastError }, 'A message was not delivered');
    if (error instanceof Undeliverable) return { ...settled, status: 'FAILED', lastError };
    const wait = Math.min(1000 * 2 ** message.attempts, LONGEST_WAIT_MS);
    return { lastError, nextAttemptAt: new Date(clock.now().getTime() + wait) };
  }
}

export async function deliverMessages(services: Services): Promise<void> {
  const { db, clock } = services;
  const due = await db.outboxMessage.findMany({
    where: { status: 'PENDING', nextAttemptAt: { lte: clock.now() } },
    orderBy: [{ attempts: 'asc' }, { id: 'asc' }],
    take: BATCH_SIZE,
  });
  for (const message of due) {
    const claim = await db.outboxMessage.updateMany({
      where: { id: message.id, status: 'PENDING', attempts: message.attempts },
      data: { attempts: { increment: 1 }, nextAttemptAt: new Date(clock.now().getTime() + LEASE_MS) },
    });
    if (claim.count === 1)
      await db.outboxMessage.update({ where: { id: message.id }, data: await attempt(services, message) });
  }
}

export const deliveryJob: Job = { name: 'deliver messages', everyMs: 500, run: deliverMessages };
