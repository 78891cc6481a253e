import { defaultCommand } from './tasks.js';

process.argv.splice(2, 0, defaultCommand());
await import('./run-command.js');
