import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Clock } from '../clock';
import type { Config } from '../config';
import { DiskStorage } from './disk';
import type { Storage } from './types';

/** Made on first use. Linking a finished file into place lets two processes race for it safely. */
function secretIn(file: string): Buffer {
  if (!fs.existsSync(file)) {
    const draft = `${file}.${randomUUID()}`;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(draft, randomBytes(32), { mode: 0o600, flush: true });
    try {
      fs.linkSync(draft, file);
    } catch (error) {
      if (!fs.existsSync(file)) throw error;
    } finally {
      fs.rmSync(draft);
    }
  }
  return fs.readFileSync(file);
}

export async function openStorage({ s3, dataDir }: Config, clock: Clock): Promise<Storage> {
  const now = (): Date => clock.now();
  // The SDK is large, so only a school that uses it loads it.
  if (s3) return (await import('./s3')).s3Storage(s3, now);
  let secret: Buffer | undefined;
  return new DiskStorage(
    path.join(dataDir, 'files'),
    () => (secret ??= secretIn(path.join(dataDir, 'file-links.key'))),
    now,
  );
}
