import type { Browser } from 'playwright-core';
import { findChromium } from '../../../tools/setup/chromium.js';

const FLAGS = [
  // WebGL in software, so that pictures are the same with or without a GPU.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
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
