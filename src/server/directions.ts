import { renderUnicodeCompact } from 'uqr';
import type { SitePorts } from './ports';

const QUIET_ZONE_MODULES = 2;
const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

/** Forced colours keep the code the right way round on a terminal with a light theme. */
function qrCode(url: string, coloured: boolean): string[] {
  const rows = renderUnicodeCompact(url, { border: QUIET_ZONE_MODULES }).split('\n');
  return rows.map((row) => `  ${coloured ? WHITE_ON_BLACK + row + PLAIN : row}`);
}

function overWifi(
  { port, securePort }: SitePorts,
  addresses: string[],
  coloured: boolean,
): string[] {
  const [url, ...others] = addresses.map((address) => `http://${address}:${port}/`);
  if (!url) return ['  No network address is being served, so a phone needs the cable.'];
  return [
    `  On a phone, same Wi-Fi:  ${url}`,
    ...others.map((other) => `                      or:  ${other}`),
    '',
    ...qrCode(url, coloured),
    '',
    `  For VR and tilt:         https://${addresses[0]}:${securePort}/`,
    '  Those need https, so that address has a certificate made just now on this computer.',
    '  The phone warns that it is not private: choose Advanced (or Show Details) and go on.',
  ];
}

/** What to print once the game is being served. */
export function directions(ports: SitePorts, addresses: string[], coloured: boolean): string {
  const { port } = ports;
  const localUrl = `http://localhost:${port}/`;
  return [
    '',
    'Canyon Bumpers is ready.',
    '',
    `  On this computer:        ${localUrl}`,
    ...overWifi(ports, addresses, coloured),
    '',
    '  By USB cable, an Android phone gets no warning and can also install the game:',
    `  run "adb reverse tcp:${port} tcp:${port}" and open ${localUrl} on it.`,
    '',
    'Press Ctrl+C to stop.',
  ].join('\n');
}
