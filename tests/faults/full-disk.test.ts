import fs from 'node:fs';
import { expect, test } from 'vitest';
import { startProcess } from '../support/cli';
import { apiClient } from '../support/client';
import { newInstallation } from '../support/database';
import { furnish, initialise } from '../support/installation';

test('a full disk refuses writes clearly, keeps reads going, and recovers once there is room', async () => {
  const [prepared, small] = [await newInstallation(), await newInstallation()];
  const token = await initialise(prepared.env);
  // The server gets a small disk of its own, which this process reaches through /proc.
  const mountAndRun = 'mount -t tmpfs -o size=16m disk "$DATA_DIR" && cp -r "$PREPARED"/. "$DATA_DIR" && exec "$@"';
  const wrapper = ['unshare', '--mount', '--map-root-user', 'sh', '-c', mountAndRun, 'sh'];
  const server = await startProcess('serve', { ...small.env, PREPARED: prepared.env.DATA_DIR }, wrapper);
  const admin = apiClient(server.url, token);
  const fixtures = await furnish(server.url, token);
  const ballast = `/proc/${server.pid}/root${small.env.DATA_DIR}/ballast`;

  expect(() => fs.writeFileSync(ballast, Buffer.alloc(17 * 1024 * 1024))).toThrow(/ENOSPC/);
  const document =
    'mutation($input: TransactionCreateInput!) { transactionCreate(input: $input) { userErrors { code } } }';
  expect((await admin.request(document, { input: fixtures.payment('rent') })).errors).toMatchObject([
    { message: expect.stringContaining('disk'), extensions: { code: 'SERVICE_UNAVAILABLE' } },
  ]);
  expect(await fixtures.balanceAt(admin)).toBe('0.00');

  fs.rmSync(ballast);
  await admin.mutate('transactionCreate', fixtures.payment('rent'));
  expect(await fixtures.balanceAt(admin)).toBe('-1.00');
  expect((await server.stop()).code).toBe(0);
  await Promise.all([prepared.remove(), small.remove()]);
});
