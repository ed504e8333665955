import { expect } from 'chai';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { connect } from 'node:tls';
import { renderUnicodeCompact } from 'uqr';
import { directions } from '../../src/server/directions';
import { lanAddresses, selfSignedServer } from '../../src/server/lan';
import { listenFrom, listenOn } from '../../src/server/ports';

const LOOPBACK = '127.0.0.1';
// From a block reserved for documentation. It is only ever printed.
const PHONE_ADDRESS = '192.0.2.7';

describe('The addresses of the server', () => {
  const servers: Server[] = [];
  const kept = (server = createServer()) => servers[servers.push(server) - 1];
  afterEach(() => servers.splice(0).forEach((server) => server.close()));

  it('move on to the next free port when the usual one is busy', async () => {
    const busy = await listenOn(kept(), LOOPBACK, 0);
    expect(await listenFrom(kept(), LOOPBACK, busy)).to.be.within(busy + 1, busy + 50);
  });

  it('name a busy port that was asked for', async () => {
    const busy = await listenOn(kept(), LOOPBACK, 0);
    const refusal = await listenOn(kept(), LOOPBACK, busy).catch((error) => error.message);
    expect(refusal).to.contain(`Port ${busy} is in use`);
  });

  /** As on Windows, where Hyper-V keeps ranges of ports for itself. */
  function reserving(isReserved: (port: number) => boolean) {
    const server = kept();
    const listen = server.listen.bind(server);
    const denial = Object.assign(new Error('listen EACCES'), { code: 'EACCES' });
    server.listen = ((port: number, host: string) => {
      if (!isReserved(port)) return listen(port, host);
      process.nextTick(() => server.emit('error', denial));
      return server;
    }) as Server['listen'];
    return server;
  }

  it('move on from a reserved port, and from a whole reserved range', async () => {
    const first = await listenOn(kept(), LOOPBACK, 0);
    const narrow = reserving((port) => port < first + 3);
    expect(await listenFrom(narrow, LOOPBACK, first)).to.be.within(first + 3, first + 50);
    const wide = reserving((port) => port !== 0);
    expect(await listenFrom(wide, LOOPBACK, first)).to.be.above(0);
  });

  it('name a reserved port that was asked for', async () => {
    const refusal = await listenOn(
      reserving(() => true),
      LOOPBACK,
      8080,
    ).catch((error) => error.message);
    expect(refusal).to.contain('Port 8080 is reserved');
  });

  it('put Wi-Fi before virtual networks, and leave out what a phone cannot reach', () => {
    const v4 = (address: string, internal = false) => ({ address, family: 'IPv4', internal });
    const addresses = lanAddresses({
      lo: [v4(LOOPBACK, true)],
      docker0: [v4('198.51.100.1')],
      eth0: [v4('169.254.3.4')],
      wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4(PHONE_ADDRESS)],
    });
    expect(addresses).to.deep.equal([PHONE_ADDRESS, '198.51.100.1']);
  });

  it('are named in the https certificate', async () => {
    const server = kept(await selfSignedServer([PHONE_ADDRESS], () => undefined));
    const port = await listenOn(server, LOOPBACK, 0);
    const socket = connect({ host: LOOPBACK, port, rejectUnauthorized: false });
    await once(socket, 'secureConnect');
    const { subjectaltname } = socket.getPeerCertificate();
    socket.destroy();
    expect(subjectaltname).to.equal(`DNS:localhost, IP Address:${PHONE_ADDRESS}`);
  });

  it('are printed with a QR code, the warning to expect and the route by cable', () => {
    const url = `http://${PHONE_ADDRESS}:8080/`;
    const text = directions({ port: 8080, securePort: 8081 }, [PHONE_ADDRESS], false);
    expect(text).to.contain(`https://${PHONE_ADDRESS}:8081/`);
    const parts = ['http://localhost:8080/', url, 'not private', 'adb reverse tcp:8080 tcp:8080'];
    const code = renderUnicodeCompact(url, { border: 2 }).split('\n');
    for (const part of [...parts, ...code]) expect(text).to.contain(part);
  });

  it('still offer the cable on a computer with no network', () => {
    expect(directions({ port: 8080, securePort: undefined }, [], false))
      .to.contain('adb reverse')
      .and.not.to.contain('https:');
  });
});
