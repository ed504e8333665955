import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'chai';
import { build } from 'esbuild';

const MATCH_COUNT = 100;
const SHELLS = { JavaScriptCore: 'jsc', SpiderMonkey: 'js102' };

describe(`${MATCH_COUNT} seeded matches`, () => {
  let folder: string;
  let inV8: string[];

  async function playIn(shell: string) {
    const { stdout } = await promisify(execFile)(shell, ['matches.js'], { cwd: folder });
    return stdout.trim().split('\n');
  }

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'bumpers-'));
    await build({
      entryPoints: [join(import.meta.dirname, 'matches.ts')],
      outfile: join(folder, 'matches.js'),
      bundle: true,
      target: 'es2022',
      define: { MATCH_COUNT: String(MATCH_COUNT) },
      banner: { js: 'const printLine = globalThis.print ?? console.log;' },
    });
    inV8 = await playIn(process.execPath);
  });
  after(() => rmSync(folder, { recursive: true }));

  it('each end differently', () => {
    expect(new Set(inV8.map((line) => line.split(': ')[1])).size).to.equal(MATCH_COUNT);
  });

  for (const [engine, shell] of Object.entries(SHELLS)) {
    it(`end the same to the last bit in V8 and in ${engine}`, async () => {
      expect(await playIn(shell)).to.deep.equal(inV8);
    });
  }
});
