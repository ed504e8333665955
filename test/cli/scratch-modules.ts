import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A driver that runs `body` on every tick, and sits still. */
export const driving = (body: string) =>
  `export default () => (state) => { ${body}; return { throttle: 0, steer: 0 }; };`;

/** Writes modules to a folder that lasts as long as the suite that calls this. */
export function scratchModules() {
  let folder: string;
  let count = 0;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'drivers-'))));
  after(() => rmSync(folder, { recursive: true }));
  return {
    write(source: string, ending = 'mjs') {
      const path = join(folder, `driver ${++count}.${ending}`);
      writeFileSync(path, source);
      return path;
    },
  };
}
