import { existsSync } from 'node:fs';
import { say, succeeds } from './shell.js';
import { findProgram, installOnDebian, isRoot } from './system-packages.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const OFF_PATH = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser for the tests: CHROME_PATH, else an installed one, else Playwright's download. */
export async function findChromium({ CHROME_PATH, PATH = '' } = process.env) {
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  }
  const installed = findProgram(COMMANDS, PATH) ?? OFF_PATH.find(existsSync);
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}

/** Debian only: Ubuntu's package of that name is a stub for a snap. */
const installSystemPackage = () => installOnDebian(['chromium']);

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
