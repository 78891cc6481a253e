import { Hono } from 'hono';
import { ownData } from '../modules/identity/own-data';
import type { Services } from '../platform/services';
import { callerOf } from './caller';

export function ownDataRoutes(services: Services): Hono {
  return new Hono().get('/my-data', async (c) =>
    c.body(JSON.stringify(await ownData(await callerOf(services, c)), null, 2), 200, {
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Disposition': 'attachment; filename="runup-my-data.json"',
      'Cache-Control': 'no-store',
    }),
  );
}
