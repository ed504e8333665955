import { expect } from 'chai';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOMS_HEADER, SECURE_PORT_HEADER } from '../../src/control/formats/rooms/door';
import { openSite, type OpenSite } from '../../src/server/open-site';
import { readServeOptions } from '../../src/server/serve-options';
import { bareSocket, greeting, post } from './hosting/players';

// From a block reserved for documentation. It is only ever named: the site listens on loopback.
const LAN_ADDRESS = '192.0.2.7';

describe('The site', () => {
  let folder: string;
  let site: OpenSite;
  let url: string;

  async function open(addresses: string[], ...flags: string[]) {
    folder = mkdtempSync(join(tmpdir(), 'bumpers-'));
    writeFileSync(join(folder, 'index.html'), '<meta content="preview.jpg">');
    const options = readServeOptions(['--port', '0', ...flags]);
    site = await openSite(folder, options, { host: '127.0.0.1', addresses });
    url = `http://127.0.0.1:${site.port}/`;
    return (await fetch(url, { method: 'HEAD' })).headers;
  }

  afterEach(async () => {
    await site.rooms?.close();
    for (const server of site.servers) server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });

  it('has the same rooms over http and https, and names the https port', async () => {
    const headers = await open([LAN_ADDRESS]);
    expect(headers.get(SECURE_PORT_HEADER)).to.equal(String(site.securePort));
    const ticket = await post(url, 'new');
    await bareSocket(url, ticket);
    await bareSocket(`https://127.0.0.1:${site.securePort}/`, await post(url, ticket.code));
    expect(site.rooms!.health()).to.deep.equal({ rooms: 1, players: 2 });
  });

  it('invites guests to an address that they can open with no warning', async () => {
    await open([LAN_ADDRESS]);
    const invitationFrom = async (origin: string) => {
      const ticket = await post(url, 'new', greeting(), { origin });
      await bareSocket(url, ticket);
      return ticket.pageUrl;
    };
    const plain = `http://${LAN_ADDRESS}:${site.port}/`;
    expect(await invitationFrom(`http://localhost:${site.port}`)).to.equal(plain);
    expect(await invitationFrom(`https://${LAN_ADDRESS}:${site.securePort}`)).to.equal(plain);
    expect(await invitationFrom('https://game.test')).to.be.undefined;
  });

  it("takes a proxy's word for its address when told to", async () => {
    await open([], '--proxies', '1');
    const headers = {
      'x-forwarded-proto': 'https',
      'x-forwarded-host': 'game.test',
      'x-forwarded-prefix': '/play',
    };
    const page = await (await fetch(url, { headers })).text();
    expect(page).to.contain('"https://game.test/play/preview.jpg"');
  });

  it('claims no rooms with --no-rooms', async () => {
    expect((await open([], '--no-rooms')).has(ROOMS_HEADER)).to.be.false;
    expect((await fetch(`${url}health`)).status).to.equal(404);
  });
});

describe("The server's flags", () => {
  it('are refused by name when they make no sense', () => {
    const redis = '--redis redis://127.0.0.1:6379';
    for (const [flags, cause] of [
      [redis, '--public-address'],
      ['--public-address game.test:443', '--redis'],
      ['--redis 6379 --public-address game.test:443', 'redis://'],
      [`${redis} --public-address https://game.test`, '"https://game.test"'],
      [`${redis} --public-address game.test:70000`, '"game.test:70000"'],
      [`${redis} --public-address game.test:443 --no-rooms`, '--no-rooms'],
      ['--proxies many', '"many"'],
      ['--max-rooms 1.5', '"1.5"'],
    ]) {
      expect(() => readServeOptions(flags.split(' ')), flags).to.throw(cause);
    }
  });
});
