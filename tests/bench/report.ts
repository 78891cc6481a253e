const rows = [];

export const progress = (text) => console.error(`${text}…`);
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const times = (ratio) => `${ratio.toFixed(2)} ×`;

export function printTable(heading, lines) {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...lines].map((line) => String(line[column]).length)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  for (const line of [heading, rule, ...lines])
    console.log(`| ${line.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`);
  console.log();
}

/** One figure on one database. `met` is left out where the figure has no target. */
export function record(provider, measure, figure, target = '', met = true) {
  let row = rows.find((each) => each.measure === measure);
  if (!row) rows.push((row = { measure, target }));
  row[provider] = met ? figure : `${figure} MISSED`;
  console.error(`  ${measure}: ${row[provider]}`);
}

export function printSummary() {
  printTable(
    ['Measure', 'Target', 'Postgres', 'SQLite'],
    rows.map(({ measure, target, postgres = '', sqlite = '' }) => [measure, target, postgres, sqlite]),
  );
}
