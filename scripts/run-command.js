// `npm run runup`: builds whatever the command needs, then runs it in this process so that signals reach it.
import { build, buildServer } from './steps.js';

await (['serve', 'demo'].includes(process.argv[2]) ? build() : buildServer());
await import('./runup.js');
