import { build } from './steps.js';
import { runNode } from './tasks.js';

await build();
runNode('node_modules/vitest/vitest.mjs', ['run', ...process.argv.slice(2)], { stdio: 'inherit' });
