import type { OutboxMessage } from '../database/client';

/** Hands one message to a provider. Any failure is tried again later, except an `Undeliverable`. */
export type Transport = (message: OutboxMessage) => Promise<void>;

export class Undeliverable extends Error {}
