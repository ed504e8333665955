import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { say, succeeds } from './shell.js';

/** Each program that `npm run test:release` runs, and the Debian package that holds it. */
const RELEASE_PROGRAMS = {
  jsc: 'libjavascriptcoregtk-4.0-bin',
  js102: 'libmozjs-102-dev',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  'redis-server': 'redis-server',
  nginx: 'nginx',
};
/** Debian starts these as services, nginx on every interface. The tests start their own. */
const SERVICES = ['redis-server', 'nginx'];
const OS_RELEASE = '/etc/os-release';

export const isRoot = () => process.getuid?.() === 0;

/** The first of `names` that is on the search path. */
export function findProgram(names, searchPath = process.env.PATH ?? '') {
  const folders = searchPath.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Does nothing except as root on Debian: elsewhere the same names hold other things, or none. */
export function installOnDebian(packages) {
  const isDebian = existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8'));
  if (!isDebian || !isRoot()) return;
  say(`installing ${packages.join(', ')}`);
  succeeds('apt-get', ['update', '-qq']);
  succeeds('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...packages]);
  const started = packages.filter((name) => SERVICES.includes(name));
  if (started.length > 0 && existsSync('/run/systemd/system')) {
    succeeds('systemctl', ['disable', '--now', ...started]);
  }
}

/** Installs the programs that are missing, or says how to. */
export function installReleasePrograms({
  programs = RELEASE_PROGRAMS,
  searchPath,
  install = installOnDebian,
} = {}) {
  const missing = () => Object.keys(programs).filter((name) => !findProgram([name], searchPath));
  const packagesOf = (names) => names.map((name) => programs[name]);
  if (missing().length > 0) install(packagesOf(missing()));
  const left = missing();
  if (left.length === 0) return;
  throw new Error(
    `The release tests need ${left.join(', ')} on PATH. ` +
      `On Debian 12, as root: apt-get install ${packagesOf(left).join(' ')}`,
  );
}
