import type { Browser } from 'playwright-core';
import { findChromium } from '../../../tools/setup/chromium.js';

const FEATURES_OFF = [
  // Each profile would load the address bar's own pages, at a second of CPU time.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // This list replaces Playwright's, so it repeats those that bear on these tests.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades'],
  ...['MediaRouter', 'OptimizationHints', 'PaintHolding', 'SuppressFullscreenFromUnfocusedView'],
];

const FLAGS = [
  // WebGL in software, so that pictures are the same with or without a GPU. Only WebGL: plain
  // `swiftshader` also paints the page through the emulated GPU, at several times the cost.
  '--use-gl=angle',
  '--use-angle=swiftshader-webgl',
  '--enable-unsafe-swiftshader',
  `--disable-features=${FEATURES_OFF.join()}`,
  // Nothing leaves the machine, whatever the page or the browser asks for.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--disable-quic',
];

let launched: Promise<Browser> | undefined;

async function launch() {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('No Chromium found: run `npm test`, or set CHROME_PATH.');
  // Imported late, so that the Node tests do not pay for it.
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: FLAGS });
}

/** The one browser that a file's tests share. Each page gets a clean profile of its own. */
export function sharedChromium() {
  return (launched ??= launch());
}

export async function closeChromium() {
  const browser = await launched?.catch(() => undefined);
  launched = undefined;
  await browser?.close();
}
