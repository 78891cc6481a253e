import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inlineDisposition, URL_LIFETIME_SECONDS, type Storage, type StoredObject } from './types';

export const DISK_ROUTE = '/files/';
const KEY = /^[\w-]+(\/[\w-]+)+$/;

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

const refusal = (status: number, reason: string): Response => new Response(reason, { status });

/** Files in a folder, behind signed URLs that behave as S3's do. */
export class DiskStorage implements Storage {
  constructor(
    private readonly folder: string,
    private readonly secret: () => Uint8Array,
    private readonly now: () => Date,
  ) {}

  uploadUrl: Storage['uploadUrl'] = (key, { contentType, size }) =>
    Promise.resolve(this.signedUrl('PUT', key, { type: contentType, size: String(size) }));

  downloadUrl: Storage['downloadUrl'] = (key, { contentType, name }) =>
    Promise.resolve(this.signedUrl('GET', key, { type: contentType, name }));

  origin = (): Promise<null> => Promise.resolve(null);

  async put(key: string, bytes: Uint8Array): Promise<void> {
    const path = this.pathOf(key);
    const partial = `${path}-partial-${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(partial, bytes, { flush: true });
    await rename(partial, path);
  }

  get = (key: string): Promise<Buffer | null> => readFile(this.pathOf(key)).catch(nullIfMissing);

  remove = (key: string): Promise<void> => rm(this.pathOf(key), { force: true });

  async list(folder: string): Promise<StoredObject[]> {
    const objects: StoredObject[] = [];
    for (const name of (await readdir(join(this.folder, folder)).catch(nullIfMissing)) ?? []) {
      const key = `${folder}/${name}`;
      const stats = KEY.test(key) ? await stat(this.pathOf(key)).catch(nullIfMissing) : null;
      if (stats) objects.push({ key, modifiedAt: stats.mtime });
    }
    return objects;
  }

  async handle(request: Request): Promise<Response> {
    const { pathname, searchParams: terms } = new URL(request.url);
    const key = pathname.slice(DISK_ROUTE.length);
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const given = Buffer.from(terms.get('signature') ?? '');
    terms.delete('signature');
    const expected = Buffer.from(this.signatureOf(method, key, terms));
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      return refusal(403, 'This link is not valid.');
    }
    if (this.now().getTime() > Number(terms.get('expires')) * 1000) return refusal(403, 'This link has expired.');
    return method === 'PUT' ? this.receive(request, key, terms) : this.send(key, terms);
  }

  private async receive(request: Request, key: string, terms: URLSearchParams): Promise<Response> {
    // HTTP itself holds a body to its Content-Length, so this also bounds what is read below.
    if (request.headers.get('content-length') !== terms.get('size')) {
      return refusal(403, `Content-Length must be the declared size, ${terms.get('size')}.`);
    }
    if (request.headers.get('content-type') !== terms.get('type')) {
      return refusal(403, `Content-Type must be the declared type, ${terms.get('type')}.`);
    }
    const body = await request.arrayBuffer().catch(() => null);
    if (!body) return refusal(400, 'The upload was interrupted.');
    await this.put(key, new Uint8Array(body));
    return new Response(null, { status: 200 });
  }

  private async send(key: string, terms: URLSearchParams): Promise<Response> {
    const bytes = await this.get(key);
    if (!bytes) return refusal(404, 'This file no longer exists.');
    return new Response(new Uint8Array(bytes), {
      headers: {
        'content-type': terms.get('type') ?? '',
        'content-disposition': inlineDisposition(terms.get('name') ?? ''),
        'cache-control': `private, max-age=${URL_LIFETIME_SECONDS}`,
        'x-content-type-options': 'nosniff',
      },
    });
  }

  private signedUrl(method: 'GET' | 'PUT', key: string, details: Record<string, string>): string {
    const expires = Math.floor(this.now().getTime() / 1000) + URL_LIFETIME_SECONDS;
    const terms = new URLSearchParams({ ...details, expires: String(expires) });
    terms.append('signature', this.signatureOf(method, key, terms));
    return `${DISK_ROUTE}${key}?${terms.toString()}`;
  }

  private signatureOf(method: string, key: string, terms: URLSearchParams): string {
    return createHmac('sha256', this.secret()).update(`${method}\n${key}\n${terms.toString()}`).digest('base64url');
  }

  private pathOf(key: string): string {
    if (!KEY.test(key)) throw new Error(`Not a storage key: ${key}`);
    return join(this.folder, key);
  }
}
