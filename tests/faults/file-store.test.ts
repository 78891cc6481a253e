import { once } from 'node:events';
import net from 'node:net';
import { expect, test } from 'vitest';
import { EVIDENCE, EVIDENCE_FILE } from '../support/logs';
import { startStore, STORES } from '../support/minio';
import { freePort } from '../support/ports';
import { startSchool } from '../support/school';

/** Stands between the server and the store, so that the store can vanish and return with its contents. */
async function relayTo(endpoint) {
  const port = await freePort();
  const open = new Set();
  const server = net.createServer((near) => {
    const far = net.connect(Number(new URL(endpoint).port), '127.0.0.1');
    for (const socket of [near, far]) open.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  const connect = () => once(server.listen(port, '127.0.0.1'), 'listening');
  const cut = () => {
    open.forEach((socket) => socket.destroy());
    return once(server.close(), 'close');
  };
  await connect();
  return { url: `http://127.0.0.1:${port}`, connect, cut };
}

test.each(STORES.filter((store) => store === 's3'))(
  'with %s down a log is kept, and its upload can be confirmed later',
  async (kind) => {
    const store = await startStore(kind);
    const relay = await relayTo(store.env.S3_ENDPOINT);
    // The store judges a signed URL by the real time.
    const school = await startSchool({
      now: new Date(),
      env: { ...store.env, S3_ENDPOINT: relay.url, S3_PUBLIC_ENDPOINT: store.env.S3_ENDPOINT, LOG_LEVEL: 'silent' },
    });
    const { admin, instructor, student } = school;

    await relay.cut();
    const noShow = {
      idempotencyKey: 'k',
      type: 'TRAINING',
      attendance: 'NO_SHOW',
      date: '2026-01-30',
      time: '09:00',
      instructorId: instructor.id,
      studentId: student.id,
      files: [EVIDENCE],
    };
    const {
      uploads: [{ id, url }],
    } = await admin.mutate('flightCreate', noShow, 'uploads { id url }');
    await fetch(url, { method: 'PUT', headers: { 'content-type': EVIDENCE.contentType }, body: EVIDENCE_FILE.buffer });
    expect(await admin.denial('uploadConfirm', { id })).toBe('SERVICE_UNAVAILABLE');
    const logs = async () => (await admin.query('{ flights { nodes { evidencePending } } }')).flights.nodes;
    expect(await logs()).toEqual([{ evidencePending: true }]);

    await relay.connect();
    await admin.mutate('uploadConfirm', { id });
    expect(await logs()).toEqual([{ evidencePending: false }]);
    await school.stop();
    await Promise.all([relay.cut(), store.stop()]);
  },
);
