import { expect } from 'chai';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fetchedAssets } from '../../../src/io/models/fetched-assets';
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
