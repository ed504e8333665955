import { expect } from 'chai';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { gameFiles } from '../../src/server/game-files';
import { listenOn } from '../../src/server/ports';

const PAGE = '<meta property="og:image" content="preview.jpg">';
const SCRIPT = '/assets/main.0123abcd.js';

describe('The server', () => {
  const server = createServer();
  let root: string;
  let port: number;

  before(async () => {
    root = mkdtempSync(join(tmpdir(), 'bumpers-'));
    mkdirSync(join(root, 'dist/assets'), { recursive: true });
    writeFileSync(join(root, 'package.json'), 'private');
    writeFileSync(join(root, 'dist/index.html'), PAGE);
    writeFileSync(join(root, 'dist/service-worker.js'), 'worker');
    writeFileSync(join(root, 'dist', SCRIPT), 'script');
    writeFileSync(join(root, 'dist', `${SCRIPT}.br`), brotliCompressSync('script'));
    server.on('request', gameFiles(join(root, 'dist')));
    port = await listenOn(server, '127.0.0.1', 0);
  });

  after(() => {
    server.close();
    rmSync(root, { recursive: true });
  });

  async function ask(path: string, headers = {}, method = 'GET') {
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { host: '127.0.0.1', port, path, headers, method, agent: false };
      request(options, resolve).on('error', reject).end();
    });
    return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
  }

  it('gives the page for any query', async () => {
    expect(String((await ask('/?mode=brawl')).body)).to.contain('og:image');
  });

  it("gives the picture's whole address, from a host name that is one", async () => {
    const pageAt = async (headers: object) => String((await ask('/?room=CDFGH', headers)).body);
    const hearsay = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'other.test' };
    expect(await pageAt({ host: 'game.test:81', ...hearsay })).to.contain(
      '"http://game.test:81/preview.jpg"',
    );
    expect(await pageAt({ host: '"><script>' })).to.equal(PAGE);
    const packed = await ask('/', { host: 'game.test', 'accept-encoding': 'br' });
    expect(String(brotliDecompressSync(packed.body))).to.contain('//game.test/preview.jpg');
  });

  it('sends brotli only to a browser that takes it', async () => {
    const packed = await ask(SCRIPT, { 'accept-encoding': 'gzip, br' });
    expect(packed.headers).to.include({
      'content-encoding': 'br',
      'content-type': 'text/javascript',
      vary: 'Accept-Encoding',
    });
    expect(String(brotliDecompressSync(packed.body))).to.equal('script');
    expect(String((await ask(SCRIPT, { 'accept-encoding': 'gzip' })).body)).to.equal('script');
  });

  it('lets browsers keep hashed files for a year, and nothing else', async () => {
    expect((await ask(SCRIPT)).headers['cache-control']).to.match(/max-age=31536000, immutable/);
    for (const path of ['/', '/index.html', '/service-worker.js']) {
      expect((await ask(path)).headers['cache-control'], path).to.equal('no-cache');
    }
    expect((await ask('/assets/gone.0123abcd.js')).headers).not.to.have.property('cache-control');
  });

  it('does not send an unchanged page twice', async () => {
    const { etag } = (await ask('/')).headers;
    expect((await ask('/', { 'if-none-match': etag })).status).to.equal(304);
  });

  it('serves a new build without a restart', async () => {
    writeFileSync(join(root, 'dist/service-worker.js'), 'a newer worker');
    expect(String((await ask('/service-worker.js')).body)).to.equal('a newer worker');
  });

  it('serves the game and nothing beside it', async () => {
    const paths = ['/package.json', '/../package.json', '/%2e%2e/package.json', '/assets/'];
    for (const path of [...paths, '/..%2fpackage.json', '/..\\package.json', '/%00', '/%']) {
      expect((await ask(path)).status, path).to.equal(404);
    }
  });

  it('takes no uploads', async () => {
    expect((await ask('/index.html', {}, 'PUT')).status).to.equal(405);
  });

  it('answers a nonsensical range with the whole file', async () => {
    expect(String((await ask(SCRIPT, { range: 'bytes=4-1' })).body)).to.equal('script');
  });

  it('says how to build the game when there is none', () => {
    expect(() => gameFiles(root)).to.throw(/npm run build/);
  });
});
