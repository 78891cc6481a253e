import { build } from './steps.js';
import { runNode } from './tasks.js';

await build();
runNode('node_modules/tsx/dist/cli.mjs', ['tests/bench/main.ts', ...process.argv.slice(2)], { stdio: 'inherit' });
