import fs from 'node:fs';
import path from 'node:path';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** The folder that holds initdb and the other programs of its version, or null. */
export function findPostgres(): string | null {
  const versions = fs.existsSync(DEBIAN_HOME) ? fs.readdirSync(DEBIAN_HOME).sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions.map((version) => path.join(DEBIAN_HOME, version, 'bin')),
  ];
  const initdb = folders.map((folder) => path.join(folder, 'initdb')).find((file) => fs.existsSync(file));
  return initdb ? path.dirname(fs.realpathSync(initdb)) : null;
}
