import fs from 'node:fs';
import path from 'node:path';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** The folder that holds initdb and pg_ctl, or null. */
export function findPostgres(): string | null {
  const versions = fs.existsSync(DEBIAN_HOME) ? fs.readdirSync(DEBIAN_HOME).sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions.map((version) => path.join(DEBIAN_HOME, version, 'bin')),
  ];
  return folders.find((folder) => fs.existsSync(path.join(folder, 'initdb'))) ?? null;
}
