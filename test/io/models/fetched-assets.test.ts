import { expect } from 'chai';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startDownload } from '../../../src/io/models/early-downloads';
import { fetchedAssets } from '../../../src/io/models/fetched-assets';
import { smallFirst } from '../../../src/io/models/small-first';
import { refusalOf, ROOF, type Files } from './samples';

describe("the game's art", () => {
  let served: Files;
  let urls: Map<string, string>;
  const server = createServer((request, response) => {
    const content = served[request.url!.replace('/hash-', '')];
    response.writeHead(content ? 200 : 503, { connection: 'close' }).end(content);
  });

  before(async () => {
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const { port } = server.address() as AddressInfo;
    urls = new Map(
      Object.keys(ROOF).map((name) => [`cars/${name}`, `http://127.0.0.1:${port}/hash-${name}`]),
    );
  });
  beforeEach(() => void (served = ROOF));
  after(() => void server.close());

  it('comes with its MTL and textures, counted as they arrive', async () => {
    const progress: string[] = [];
    const assets = fetchedAssets(urls, (loaded, requested) =>
      progress.push(`${loaded}/${requested}`),
    );
    const model = await assets.model('cars/car.obj');
    expect(model.materials[0].diffuse).to.deep.equal([1, 0.25, 0]);
    expect(model.textures).to.deep.equal({ 'skin.png': ROOF['skin.png'] });
    expect(progress).to.deep.equal(['0/1', '0/2', '1/2', '1/3', '2/3', '3/3']);
  });

  it('takes a download that was started early once, so that a retry asks afresh', async () => {
    const url = urls.get('cars/car.obj')!;
    urls.set('cars/early.obj', url.replace('car.obj', 'early.obj'));
    const assets = fetchedAssets(urls);
    startDownload(urls.get('cars/early.obj')!);
    await once(server, 'request');
    served = { 'early.obj': 'v' };
    expect(await refusalOf(assets.bytes('cars/early.obj'))).to.contain('HTTP 503');
    expect(await assets.bytes('cars/early.obj')).to.have.length(1);
  });

  describe('in the first load', () => {
    const text = (bytes) => bytes && new TextDecoder().decode(bytes);
    async function firstModel() {
      served = {
        'car.obj': ROOF['car.obj'],
        'car.mtl': String(ROOF['car.mtl']).replace('skin.png', 'skin.webp'),
        'skin.webp': 'full',
        'skin-small.webp': 'small',
      };
      const home = urls.get('cars/car.obj')!.replace('car.obj', '');
      const all = new Map(Object.keys(served).map((name) => [`cars/${name}`, home + name]));
      let play;
      const model = await smallFirst(all, new Promise((go) => (play = go)))('cars/car.obj');
      return { model, play };
    }

    it('comes with small pictures, and asks for the real ones only once play can begin', async () => {
      const { model, play } = await firstModel();
      expect(text(model.textures['skin.webp'])).to.equal('small');
      served = { 'skin.webp': 'asked for later' };
      play();
      expect(text(await model.sharperTextures!['skin.webp'])).to.equal('asked for later');
    });

    it('keeps the small ones if those fail', async () => {
      const { model, play } = await firstModel();
      served = {};
      play();
      expect(await model.sharperTextures!['skin.webp']).to.equal(undefined);
    });
  });

  for (const name of Object.keys(ROOF)) {
    it(`names ${name} and the cause when it fails, and loads on a retry`, async () => {
      const assets = fetchedAssets(urls);
      served = { ...ROOF, [name]: '' };
      expect(await refusalOf(assets.model('cars/car.obj'))).to.equal(
        `Could not load cars/${name}: HTTP 503`,
      );
      served = ROOF;
      expect((await assets.model('cars/car.obj')).meshes).to.have.length(1);
    });
  }
});
