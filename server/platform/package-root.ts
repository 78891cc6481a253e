import fs from 'node:fs';
import path from 'node:path';

function findRoot(folder: string): string {
  return fs.existsSync(path.join(folder, 'package.json')) ? folder : findRoot(path.dirname(folder));
}

const root = findRoot(import.meta.dirname);

/** A path inside the installed package, whether this code runs from source or from the bundle. */
export const inPackage = (...parts: string[]): string => path.join(root, ...parts);
