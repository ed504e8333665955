import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { listenOn } from '../../../src/server/ports';
import { HEIGHT, WIDTH, type Desktop } from './desktop';

const DRIVER_ATTEMPTS = 300;
const RETRY_MILLISECONDS = 100;

/** Each opens `url`, with that address's own server as the proxy for every request. */
export const LAUNCHERS = { Firefox: openInFirefox, WebKit: openInWebKit };

async function openInFirefox(desktop: Desktop, url: URL) {
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': url.hostname,
    'network.proxy.http_port': Number(url.port),
    'network.proxy.ssl': url.hostname,
    'network.proxy.ssl_port': Number(url.port),
    'network.proxy.allow_hijacking_localhost': true,
    // These would go round the proxy.
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    // These would cover the game.
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'datareporting.policy.dataSubmissionEnabled': false,
    'termsofuse.bypassNotification': true,
    // WebGL runs in software.
    'webgl.force-enabled': true,
    'webgl.msaa-samples': 0,
  };
  const profile = join(desktop.home, 'profile');
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const size = ['--width', `${WIDTH}`, '--height', `${HEIGHT}`];
  desktop.start('firefox-esr', ['--no-remote', '--profile', profile, ...size, url.href], {
    MOZ_CRASHREPORTER_DISABLE: '1',
  });
}

async function openInWebKit(desktop: Desktop, url: URL) {
  const port = await freePort();
  desktop.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`]);
  const driver = `http://127.0.0.1:${port}`;
  for (let attempt = 0; attempt < DRIVER_ATTEMPTS; attempt++) {
    if (await fetch(`${driver}/status`).catch(() => false)) break;
    await setTimeout(RETRY_MILLISECONDS);
  }
  async function command(path: string, body: object) {
    const reply = await fetch(driver + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKitWebDriver refused ${path}: ${value.message}`);
    return value;
  }
  const proxy = { proxyType: 'manual', httpProxy: url.host, sslProxy: url.host };
  const alwaysMatch = { proxy, pageLoadStrategy: 'none' };
  const { sessionId } = await command('/session', { capabilities: { alwaysMatch } });
  await command(`/session/${sessionId}/url`, { url });
}

/** WebKitWebDriver cannot choose one and say which. */
async function freePort() {
  const server = createServer();
  const port = await listenOn(server, '127.0.0.1', 0);
  await once(server.close(), 'close');
  return port;
}
