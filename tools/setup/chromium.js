import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { say, succeeds } from './shell.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const OFF_PATH = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const OS_RELEASE = '/etc/os-release';

/** The browser for the tests: CHROME_PATH, else an installed one, else Playwright's download. */
export async function findChromium({ CHROME_PATH, PATH = '' } = process.env) {
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  }
  const onPath = COMMANDS.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const installed = [...onPath, ...OFF_PATH].find(existsSync);
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}

const isRoot = () => process.getuid?.() === 0;

/** Debian only: Ubuntu's package of that name is a stub for a snap. */
function installSystemPackage() {
  const isDebian = existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8'));
  if (!isDebian || !isRoot()) return;
  succeeds('apt-get', ['update', '-qq']);
  succeeds('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'chromium']);
}

function downloadWithPlaywright() {
  const install = ['node_modules/playwright-core/cli.js', 'install', '--no-shell'];
  succeeds(process.execPath, [...install, ...(isRoot() ? ['--with-deps'] : []), 'chromium']);
}

export async function installChromium() {
  if (await findChromium()) return;
  say('installing Chromium for the browser tests');
  for (const install of [installSystemPackage, downloadWithPlaywright]) {
    install();
    if (await findChromium()) return;
  }
  throw new Error('The tests need Chromium or Chrome. Install one, or name it in CHROME_PATH.');
}
