import { Gauge, Histogram, Registry } from 'prom-client';
import type { Db } from './database/client';

export interface Metrics {
  registry: Registry;
  requestSeconds: Histogram<'kind' | 'status'>;
  sockets: Gauge;
}

export function createMetrics(db: Db): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const sampled = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  sampled('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  sampled('runup_heap_used_bytes', 'JavaScript heap in use.', () => process.memoryUsage().heapUsed);
  // The other figures matter most when the database is down, so this one must not fail the scrape.
  sampled('runup_outbox_pending', 'Mail and SMS waiting to be delivered.', () =>
    db.outboxMessage.count({ where: { status: 'PENDING' } }).catch(() => NaN),
  );
  return {
    registry,
    requestSeconds: new Histogram({
      name: 'runup_request_duration_seconds',
      help: 'HTTP requests by kind and status.',
      labelNames: ['kind', 'status'],
      registers,
    }),
    sockets: new Gauge({ name: 'runup_sockets', help: 'Open subscription sockets.', registers }),
  };
}
