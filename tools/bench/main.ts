// npm run bench -- [PART…]. Measures the production build against its budgets: docs/performance.md.
import { closeChromium } from '../../test/browser/support/chromium';
import type { Row } from './row';
import { GROUPS, PARTS } from './rows';

const FIGURE = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
  maximumFractionDigits: 0,
});

function line(verdict: string, name: string, value: string, target: string, note = ''): string {
  const cells = [verdict.padEnd(4), name.padEnd(42), value.padStart(8), target.padEnd(8), note];
  return cells.join('  ').trimEnd();
}

function print({ holds, name, value, target, note }: Row): void {
  console.log(line(holds ? 'ok' : 'MISS', name, FIGURE.format(value), target, note));
}

const known = Object.keys(PARTS);
const asked = process.argv.slice(2).flatMap((name) => GROUPS[name] ?? name);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  const names = [...known, ...Object.keys(GROUPS)].join(', ');
  console.error(`The benchmark has no part named ${unknown}. It has: ${names}.`);
  process.exit(1);
}

console.log(line('', '', 'measured', 'target'));
try {
  for (const name of asked.length > 0 ? asked : known) {
    for await (const row of PARTS[name]()) {
      print(row);
      if (!row.holds) process.exitCode = 1;
    }
  }
} finally {
  await closeChromium();
}
