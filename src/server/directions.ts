import { renderUnicodeCompact } from 'uqr';

const QUIET_ZONE_MODULES = 2;
const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

/** Forced colours keep the code the right way round on a terminal with a light theme. */
function qrCode(url: string, coloured: boolean): string[] {
  const rows = renderUnicodeCompact(url, { border: QUIET_ZONE_MODULES }).split('\n');
  return rows.map((row) => `  ${coloured ? WHITE_ON_BLACK + row + PLAIN : row}`);
}

function overWifi([url, ...others]: string[], coloured: boolean): string[] {
  if (!url) return ['  No network address is being served, so a phone needs the cable.'];
  return [
    `  On a phone, same Wi-Fi:  ${url}`,
    ...others.map((other) => `                      or:  ${other}`),
    '',
    ...qrCode(url, coloured),
    '',
    '  VR needs https, so that address has a certificate made just now on this computer.',
    '  The phone warns that it is not private: choose Advanced (or Show Details) and go on.',
  ];
}

/** What to print once the game is being served. */
export function directions(localPort: number, phoneUrls: string[], coloured: boolean): string {
  const localUrl = `http://localhost:${localPort}/`;
  return [
    '',
    'Canyon Bumpers is ready.',
    '',
    `  On this computer:        ${localUrl}`,
    ...overWifi(phoneUrls, coloured),
    '',
    '  By USB cable, an Android phone gets no warning and can also install the game:',
    `  run "adb reverse tcp:${localPort} tcp:${localPort}" and open ${localUrl} on it.`,
    '',
    'Press Ctrl+C to stop.',
  ].join('\n');
}
