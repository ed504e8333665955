import { expect } from 'chai';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { selfSignedServer } from '../../src/server/lan';
import { impatient } from '../../src/server/patience';
import { listenOn } from '../../src/server/ports';

const LOOPBACK = '127.0.0.1';
const FILE_LIMIT = 96;
/** More than the system's buffers take, so that a download is still going when it is cancelled. */
const BIG_BYTES = 16 << 20;
const get = (path: string) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`;

const closed = (socket: Socket) => new Promise((done) => socket.on('close', done).resume());

function send(port: number, bytes: string | Buffer) {
  const socket = connect(port, LOOPBACK).on('error', () => {});
  socket.write(bytes);
  return socket;
}

describe(`The server, allowed ${FILE_LIMIT} open files`, () => {
  let folder: string;
  let server: ChildProcess;
  let port: number;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'bumpers-'));
    writeFileSync(join(folder, 'index.html'), 'page');
    writeFileSync(join(folder, 'big.bin'), Buffer.alloc(BIG_BYTES));
    const program = `import { createServer } from 'node:http';
      import { gameFiles } from './src/server/game-files.ts';
      import { listenOn } from './src/server/ports.ts';
      console.log(await listenOn(createServer(gameFiles(process.argv[1])), '${LOOPBACK}', 0));`;
    const node = [process.execPath, '--import=tsx', '--input-type=module', '-e', program, folder];
    server = spawn('sh', ['-c', `ulimit -n ${FILE_LIMIT} && exec "$@"`, 'sh', ...node], {
      cwd: join(import.meta.dirname, '../..'),
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    port = Number(/\d{3,}/.exec(await once(server.stdout, 'data').then(String)));
  });

  after(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });

  const askForPage = () => text(send(port, 'GET / HTTP/1.0\r\n\r\n'));

  async function expectPage() {
    expect(await askForPage()).to.match(/^HTTP\/1.1 200 [^]*page$/);
  }

  /** Resolves once the server has begun to answer, or has hung up. */
  const answered = (socket: Socket) =>
    new Promise((done) => socket.once('readable', done).once('close', done));

  for (const [rudeness, request, leave] of [
    ['downloads that are cancelled', get('/big.bin'), 'destroy'],
    ['downloads that are reset', get('/big.bin'), 'resetAndDestroy'],
    ['requests queued behind a download', get('/big.bin').repeat(FILE_LIMIT * 2), 'destroy'],
  ]) {
    it(`outlives ${rudeness}`, async () => {
      for (let count = 0; count < FILE_LIMIT; count++) {
        const socket = send(port, request);
        await answered(socket);
        expect(String(socket.read(12))).to.equal('HTTP/1.1 200');
        socket[leave]();
      }
      await expectPage();
    });
  }

  it('answers queued requests in turn', async () => {
    const replies = await text(send(port, `${get('/')}${get('/gone')}GET / HTTP/1.0\r\n\r\n`));
    expect(replies.match(/(?<=HTTP\/1.1 )\d+/g)).to.deep.equal(['200', '404', '200']);
  });

  it('outlives junk and bad addresses', async () => {
    const paths = ['*', '//', '/%', '/%ff%00', '/\xff', 'http://[', `/${'a'.repeat(9000)}`];
    for (const junk of [
      ...paths.map(get),
      Buffer.from(Array.from({ length: 999 }, (_, i) => i * 37)),
      get(`/${'a'.repeat(99_000)}`),
      'GET / HTTP/1.1\r\nHost',
      'GET / HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n',
      'GET / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n',
      'GET / HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n',
      `CONNECT ${LOOPBACK}:${port} HTTP/1.1\r\n\r\n`,
    ]) {
      await closed(send(port, junk).end());
    }
    await expectPage();
  });

  it('outlives more stalled downloads than it has files for', async () => {
    const sockets = Array.from({ length: FILE_LIMIT * 2 }, () => send(port, get('/big.bin')));
    await Promise.all(sockets.map(answered));
    for (const socket of sockets) socket.destroy();
    // The server hears of these ends a moment later, and may turn a caller away until then.
    let reply = '';
    for (let tries = 0; tries < 1000 && !reply; tries++) reply = await askForPage().catch(() => '');
    await expectPage();
  });
});

describe('The server hangs up on', () => {
  const PATIENCE_MILLISECONDS = 50;
  const neverAnswer = () => {};
  const plain = () =>
    impatient((limits) => createServer(limits, neverAnswer), PATIENCE_MILLISECONDS);
  const secure = () => selfSignedServer([], neverAnswer, PATIENCE_MILLISECONDS);

  for (const [silence, create, sent, farewell] of [
    ['half a request', plain, 'GET / HTTP/1.1\r\nHo', /^(HTTP\/1.1 408|$)/],
    ['a client that says nothing', plain, '', /^(HTTP\/1.1 408|$)/],
    ['a download that has stalled', plain, get('/'), /^$/],
    ['half a handshake', secure, '\x16\x03\x01', /^$/],
  ] as const) {
    it(silence, async () => {
      const server = await create();
      const socket = send(await listenOn(server.unref(), LOOPBACK, 0), sent);
      expect(await text(socket).finally(() => server.close())).to.match(farewell);
    }).timeout(20_000);
  }
});
