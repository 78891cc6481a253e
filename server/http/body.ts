import type { Context } from 'hono';

/** A request's bytes, or null as soon as it is known to be longer than `limit`. */
export async function bodyOf(c: Context, limit: number): Promise<Buffer | null> {
  if (Number(c.req.header('Content-Length')) > limit) return null;
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (c.req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    size += piece.length;
    if (size > limit) return null;
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
