// What turns the source into a runnable product. Each step is skipped when its inputs have not changed.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import zlib from 'node:zlib';
import { generateClients } from './prisma-schemas.js';
import { filesUnder, inRoot, install, run, runNode, runTypeScript, whenChanged } from './tasks.js';

export const relayCompiler = () => createRequire(import.meta.url)('relay-compiler');

function compileRelay() {
  if (fs.existsSync(inRoot('web')))
    run(relayCompiler(), ['--output', 'quiet-with-errors'], { env: { ...process.env, FORCE_NO_WATCHMAN: '1' } });
}

/** Makes the Prisma clients, schema.graphql and Relay's artifacts. */
export async function generate() {
  await generateClients();
  runTypeScript('scripts/print-schema.ts');
  compileRelay();
}

async function bundleServer() {
  const { build } = await import('esbuild');
  fs.rmSync(inRoot('dist/server'), { recursive: true, force: true });
  await build({
    entryPoints: [inRoot('server/cli/main.ts'), ...filesUnder('server').filter((file) => /\.worker\.tsx?$/.test(file))],
    outbase: inRoot('server'),
    outdir: inRoot('dist/server'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    logLevel: 'warning',
  });
}

/** The public pages are drawn by the server, which names these two files. */
async function bundleSite() {
  const { build } = await import('esbuild');
  await build({
    entryPoints: [inRoot('web/site/site.ts'), inRoot('web/site/site.css')],
    outdir: inRoot('dist/web/site'),
    bundle: true,
    minify: true,
    format: 'esm',
    loader: { '.woff2': 'file' },
    assetNames: '../assets/[name]-[hash]',
    logLevel: 'warning',
  });
}

async function bundleWeb() {
  compileRelay();
  runNode('node_modules/vite/bin/vite.js', ['build', '--logLevel', 'warn'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });

  await bundleSite();
  for (const file of filesUnder('dist/web').filter((name) => /\.(js|css|svg)$/.test(name))) {
    const content = fs.readFileSync(file);
    fs.writeFileSync(
      `${file}.br`,
      zlib.brotliCompressSync(content, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 } }),
    );
    fs.writeFileSync(`${file}.gz`, zlib.gzipSync(content));
  }
}

export async function buildServer() {
  install();
  await generateClients();
  await whenChanged(
    'dist/server/.stamp',
    ['server', 'prisma/models', 'package-lock.json', 'scripts/steps.js'],
    bundleServer,
  );
}

export async function build() {
  await buildServer();
  await whenChanged(
    'dist/web.stamp',
    ['web', 'server/shared', 'schema.graphql', 'vite.config.ts', 'package-lock.json'],
    () => {
      console.error('Building the web app…');
      return bundleWeb();
    },
  );
}
