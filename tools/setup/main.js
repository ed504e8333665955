// Prepares a fresh clone, so it is plain JavaScript and needs no package.
// Usage: node tools/setup/main.js [build] [chromium] [programs]. Packages come first, always.
import { buildGame } from './build.js';
import { installChromium } from './chromium.js';
import { installPackages } from './packages.js';
import { say } from './shell.js';
import { installReleasePrograms } from './system-packages.js';

const OLDEST_NODE = '20.19';
const wanted = process.argv.slice(2);

try {
  const { node } = process.versions;
  if (node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    throw new Error(`This needs Node ${OLDEST_NODE} or later, and found ${node}.`);
  }
  installPackages();
  if (wanted.includes('chromium')) await installChromium();
  if (wanted.includes('programs')) installReleasePrograms();
  if (wanted.includes('build')) buildGame();
} catch (error) {
  say(error.message);
  process.exitCode = 1;
}
