// npm run screenshots -- [NAME…] [--out DIR]. Retakes the pictures in the docs from the real build.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { closeChromium } from '../../test/browser/support/chromium';
import { SCENES } from './scenes';

const MOST_BYTES = 3e6;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'docs/pictures' } },
});
const known = Object.keys(SCENES);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no picture "${unknown}". Choose from: ${known.join(', ')}.`);

mkdirSync(values.out, { recursive: true });
try {
  for (const name of positionals.length > 0 ? positionals : known) {
    const path = join(values.out, `${name}.webp`);
    const { size } = await (await SCENES[name]()).toFile(path);
    if (size > MOST_BYTES) throw new Error(`${path} is ${size} bytes: too heavy for a README.`);
    console.log(`${path}: ${Math.round(size / 1000)} KB`);
  }
} finally {
  await closeChromium();
}
