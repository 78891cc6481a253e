import { setFlagsFromString } from 'node:v8';
import { OperatorError, RequestError } from '../platform/errors';
import { Refusal } from '../platform/refusal';
import { commands } from './commands';

// Where memory is plentiful, V8 lets garbage reach four times the live heap before collecting it.
setFlagsFromString('--heap-growing-percent=30');
// Optimizing Prisma's WebAssembly keeps 85 MB for good, and Prisma caches most of what that code works out.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

const helpFor = (name: string): string =>
  `  ${`runup ${name} ${commands[name]?.usage}`.trim()}\n      ${commands[name]?.summary}`;
const help = (): string => `Usage:\n${Object.keys(commands).map(helpFor).join('\n')}`;

/** True for failures whose message says it all, the operating system's included; anything else is a fault of ours. */
function isExpected(error: unknown): error is Error {
  if (error instanceof OperatorError || error instanceof Refusal || error instanceof RequestError) return true;
  return (
    error instanceof Error &&
    ('syscall' in error || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS'))
  );
}

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined || ['help', '--help', '-h'].includes(name)) return console.log(help());
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new OperatorError(`There is no command "${name}". Try: ${Object.keys(commands).join(', ')}.`);
  if (args.includes('--help')) return console.log(helpFor(name));
  await (await command.load()).run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(isExpected(error) ? `runup: ${error.message}` : error);
  process.exitCode = 1;
}
