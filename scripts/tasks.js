// The steps that start, dev, build and test share. Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '..');
export const inRoot = (...parts) => path.join(root, ...parts);

/** Runs a program from the project's root and exits if it fails. Its output goes to stderr: stdout is for results. */
export function run(command, args, options = {}) {
  const { status, error, stderr } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0 && stderr) console.error(String(stderr));
  if (status !== 0) process.exit(status ?? 1);
}

export const runNode = (script, args = [], options = {}) => run(process.execPath, [inRoot(script), ...args], options);
export const runTypeScript = (script, args = []) => run(process.execPath, ['--import', 'tsx', inRoot(script), ...args]);

export function filesUnder(source) {
  const location = inRoot(source);
  if (!fs.existsSync(location)) return [];
  if (!fs.statSync(location).isDirectory()) return [location];
  return fs
    .readdirSync(location, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}

function fingerprint(sources) {
  // A development build differs from a production one of the same sources.
  const hash = createHash('sha256').update(sources.includes('web') ? (process.env.VITE_LIVE_RELOAD ?? '') : '');
  for (const file of sources.flatMap(filesUnder)) {
    if (!/generated/.test(path.relative(root, file)))
      hash.update(path.relative(root, file)).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

/** Runs `step` unless the stamp, which lives among the step's outputs, says that these sources already made them. */
export async function whenChanged(stamp, sources, step) {
  const current = fingerprint(sources);
  if (fs.existsSync(inRoot(stamp)) && fs.readFileSync(inRoot(stamp), 'utf8') === current) return;
  await step();
  fs.mkdirSync(path.dirname(inRoot(stamp)), { recursive: true });
  fs.writeFileSync(inRoot(stamp), current);
}

export function install() {
  const record = inRoot('node_modules/.package-lock.json');
  const packagesIn = (file) => JSON.parse(fs.readFileSync(file, 'utf8')).packages;
  const installed = fs.existsSync(record) ? packagesIn(record) : {};
  const complete = Object.entries(packagesIn(inRoot('package-lock.json'))).every(
    ([name, wanted]) => !name || wanted.optional || installed[name]?.version === wanted.version,
  );
  if (complete) return;
  console.error('Installing packages…');
  // No package here needs its install script, and Prisma's would download an engine that we never use.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'], {
    shell: process.platform === 'win32',
  });
}

/** The real school once there is one, and the sample until then. Production never gets the sample. */
export function defaultCommand({ DATABASE_URL, DATA_DIR, NODE_ENV } = process.env) {
  const initialised = DATABASE_URL || fs.existsSync(path.resolve(DATA_DIR || 'data', 'runup.db'));
  return initialised || NODE_ENV === 'production' ? 'serve' : 'demo';
}
