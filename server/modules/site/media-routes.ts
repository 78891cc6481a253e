import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import type { Services } from '../../platform/services';
import { MEGABYTE } from '../../shared/files';
import { SITE_FILE_KINDS } from './content';

/** The public pages' pictures and video, for anyone. A file's bytes never change, so browsers may keep them. */
export function mediaRoutes({ db, storage }: Services): Hono {
  const contents = new LRUCache<string, Buffer>({
    maxSize: 40 * MEGABYTE,
    sizeCalculation: (bytes) => bytes.length,
    fetchMethod: async (key) => (await storage.get(key)) ?? undefined,
  });
  return new Hono().get('/site/media/:id{File:[a-z0-9]+}', async (c) => {
    const file = await db.file.findFirst({
      where: { id: c.req.param('id'), ownerKind: { in: Object.values(SITE_FILE_KINDS) } },
    });
    const bytes = file?.storageKey ? await contents.fetch(file.storageKey) : undefined;
    if (!file || !bytes) return c.notFound();
    const headers = {
      'Content-Type': file.contentType,
      'Accept-Ranges': 'bytes',
      'Cache-Control': 'public, max-age=31536000, immutable',
    };
    // Safari plays a video only from a server that answers ranges.
    const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(c.req.header('Range') ?? '') ?? [];
    if (!first) return c.body(new Uint8Array(bytes), 200, headers);
    const [start, end] = [Number(first), Math.min(last ? Number(last) : Infinity, bytes.length - 1)];
    if (start > end) return c.body(null, 416, { 'Content-Range': `bytes */${bytes.length}` });
    return c.body(new Uint8Array(bytes.subarray(start, end + 1)), 206, {
      ...headers,
      'Content-Range': `bytes ${start}-${end}/${bytes.length}`,
    });
  });
}
