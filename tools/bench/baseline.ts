import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../test/browser/support/site';

/** The release that opening time is compared with. */
export const BASELINE_COMMIT = '026c64a';

const FOLDER = join(ROOT, '.cache/baseline', BASELINE_COMMIT);
const WEBPACK = join(ROOT, 'node_modules/webpack/bin/webpack.js');

/** That commit's production build, made once from git's history with today's packages. */
export function baselineBuild(): string {
  if (existsSync(join(FOLDER, 'index.html'))) return FOLDER;
  const source = `${FOLDER}-source`;
  rmSync(source, { recursive: true, force: true });
  mkdirSync(source, { recursive: true });
  try {
    execFileSync('git', ['archive', '-o', join(source, 'source.tar'), BASELINE_COMMIT], {
      cwd: ROOT,
    });
  } catch (cause) {
    throw new Error(`This needs a clone whose history reaches ${BASELINE_COMMIT}.`, { cause });
  }
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: source });
  execFileSync(process.execPath, [WEBPACK, '--env', 'out=dist'], { cwd: source, stdio: 'inherit' });
  renameSync(join(source, 'dist'), FOLDER);
  rmSync(source, { recursive: true });
  return FOLDER;
}
