import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, say, succeeds } from './shell.js';

const NPM_CI = [
  ...['ci', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'],
  // No package needs its install script, and ours would start this set-up over again.
  '--ignore-scripts',
  // An outer npm hands its flags down: `npm install --global GIT_URL`, `npm pack --dry-run`.
  ...['--include=dev', '--global=false', '--location=project', '--dry-run=false'],
];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The packages that the lock file in `root` asks for and node_modules lacks at that version. */
export function missingPackages(root) {
  const isMissing = ([folder, { version, optional }]) => {
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) ? readJson(manifest).version !== version : !optional;
  };
  return Object.entries(readJson(join(root, 'package-lock.json')).packages)
    .filter(([folder]) => folder !== '')
    .filter(isMissing)
    .map(([folder]) => folder);
}

export function installPackages() {
  const [missing] = missingPackages(ROOT);
  if (!missing) return;
  // `npm ci` would empty the folder that the link leads to.
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error(`node_modules is a link and lacks ${missing}. Install where it leads.`);
  }
  say('installing packages, which takes about a minute the first time');
  // Windows cannot start npm by name without a shell, but npm tells its scripts where it lives.
  const npmScript = process.env.npm_execpath ?? '';
  const installed = npmScript.endsWith('npm-cli.js')
    ? succeeds(process.execPath, [npmScript, ...NPM_CI])
    : succeeds('npm', NPM_CI);
  if (!installed) throw new Error('The packages did not install; npm says why above.');
}
