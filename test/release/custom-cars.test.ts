import { expect } from 'chai';
import { PNG } from 'pngjs';
import { png, ROOF, ROOF_MTL, torus, TRIANGLE, zip, type Files } from '../io/models/samples';
import type {} from '../browser/pages/garage';
import { bundlePage, openPage, type PageOptions } from '../browser/support';

const sendable = (files: Files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [
      name,
      typeof content === 'string' ? content : [...content],
    ]),
  );

async function openGarage(options: PageOptions = {}) {
  const opened = await openPage({
    folder: await bundlePage('test/browser/pages/garage.ts'),
    ...options,
  });
  await opened.until(() => 'garage' in window);
  return opened;
}

const KEPT = sendable({ 'first.obj': TRIANGLE });
const keepCar = async (files: ReturnType<typeof sendable>) => {
  const { car } = await garage.importer.read(garage.toFiles(files), () => undefined);
  await garage.shelf.save(car);
  return car.id;
};

describe('custom cars in a browser', () => {
  it('imports a heavy zip in a worker that is fetched only then, with rising progress', async () => {
    const { page } = await openGarage();
    const requests: string[] = [];
    page.context().on('request', (request) => requests.push(request.url()));
    const obj = torus(80, (corners) => `${corners.join('\n')}\nf -4 -3 -2 -1`);
    const mtl = 'newmtl a\nmap_Kd /stolen.png\nmap_Ks ../stolen.jpg';
    const files = sendable({
      'ring.zip': zip({ 'ring.obj': `mtllib a.mtl\nmtllib /stolen.mtl\n${obj}`, 'a.mtl': mtl }),
    });

    const result = await page.evaluate(async (given) => {
      const shares: number[] = [];
      const { car, warnings } = await garage.importer.read(garage.toFiles(given), (share) =>
        shares.push(share),
      );
      return {
        shares,
        name: car.name,
        triangles: car.model.meshes[0].indices.length / 3,
        warnings,
      };
    }, files);

    expect(result.name).to.equal('ring');
    expect(result.triangles).to.be.within(7000, 8000);
    expect(result.warnings.at(-1)?.key).to.equal('modelSimplified');
    expect(result.shares).to.deep.equal(result.shares.toSorted((a, b) => a - b));
    expect(new Set(result.shares).size).to.be.above(5);
    expect(result.shares.at(-1)).to.equal(1);
    expect(requests.join()).to.contain('importer').and.not.contain('stolen');
  });

  it('scales a texture down, converts a TGA, and warns of a damaged image', async () => {
    const { page } = await openGarage();
    const files = sendable({
      ...ROOF,
      'car.mtl': `${ROOF_MTL}map_Ks shine.tga\nbump broken.png`,
      'skin.png': png(1024, (_, y) => (y < 512 ? [255, 0, 0] : [0, 0, 255])),
      'shine.tga': new Uint8Array([
        0,
        0,
        2,
        ...new Array(9).fill(0),
        1,
        0,
        1,
        0,
        24,
        0,
        30,
        20,
        10,
      ]),
      'broken.png': ROOF['skin.png'].slice(0, 30),
    });
    const { textures, warnings } = await page.evaluate(async (given) => {
      const imported = await garage.importer.read(garage.toFiles(given), () => undefined);
      const exported = await garage.importer.export(imported.car);
      const { car } = await garage.importer.read([exported], () => undefined);
      return {
        textures: Object.values(car.model.textures).map((bytes) => [...bytes]),
        warnings: imported.warnings,
      };
    }, files);

    const [skin, shine] = textures.map((bytes) => PNG.sync.read(Buffer.from(bytes)));
    expect([skin.width, skin.height]).to.deep.equal([512, 512]);
    expect([...skin.data.subarray(0, 3), ...skin.data.subarray(-4, -1)]).to.deep.equal([
      255, 0, 0, 0, 0, 255,
    ]);
    expect([...shine.data]).to.deep.equal([10, 20, 30, 255]);
    expect(warnings).to.deep.equal([{ key: 'modelBadTexture', values: { name: 'broken.png' } }]);
  });

  it('passes on a refusal, and survives a worker that fails to download', async () => {
    const { page } = await openGarage({ expectedProblems: [/importer/] });
    const attempt = (obj: string) =>
      page.evaluate(
        (text) =>
          garage.refusal(garage.importer.read(garage.toFiles({ 'a.obj': text }), () => undefined)),
        obj,
      );
    await page.context().route(/importer/, (route) => route.abort());
    expect(await attempt(TRIANGLE)).to.equal('assetFailed');
    await page.context().unrouteAll();
    expect(await attempt('v nan 0 0\nf 1 1 1')).to.equal('modelBadNumber');
    expect(await attempt(TRIANGLE)).to.equal('accepted');
  });

  it('stops an import that is called off', async () => {
    const { page } = await openGarage();
    const outcome = await page.evaluate((given) => {
      const work = new AbortController();
      const reading = garage.importer.read(garage.toFiles(given), () => work.abort(), work.signal);
      return reading.catch((error) => error.name);
    }, KEPT);
    expect(outcome).to.equal('AbortError');
  });

  it('keeps cars across a reload, and renames and deletes them', async () => {
    const { page, until } = await openGarage();
    const first = await page.evaluate(keepCar, KEPT);
    const second = await page.evaluate(keepCar, sendable(ROOF));
    await page.reload();
    await until(() => 'garage' in window);

    const result = await page.evaluate(
      async ([gone, kept]) => {
        const before = await garage.shelf.list();
        await Promise.all([
          garage.shelf.edit(kept, { name: 'Roof' }),
          garage.shelf.edit(kept, { turn: { tips: 2, spins: 3 } }),
        ]);
        await garage.shelf.remove(gone);
        const { name, turn, model } = await garage.shelf.load(kept);
        return {
          before: before.cars.map((car) => car.name),
          after: (await garage.shelf.list()).cars.map((car) => [car.id, car.name, car.turn.tips]),
          loaded: [
            name,
            turn.spins,
            model.meshes[0].indices.length,
            Object.keys(model.textures).length,
          ],
          edited: await garage.refusal(garage.shelf.edit(gone, { name: 'Ghost' })),
          gone: await garage.refusal(garage.shelf.load(gone)),
        };
      },
      [first, second],
    );

    expect(result).to.deep.equal({
      before: ['first', 'car'],
      after: [[second, 'Roof', 2]],
      loaded: ['Roof', 3, 12, 1],
      edited: 'carGone',
      gone: 'carGone',
    });
  });

  it('skips damaged and newer cars with a message, and leaves them stored', async () => {
    const { page } = await openGarage();
    const id = await page.evaluate(keepCar, KEPT);
    const result = await page.evaluate(async (goodId) => {
      await garage.database.put('x', 'rubbish', 'rubbish');
      await garage.database.put('y', { version: 2 }, { version: 2 });
      const listed = await garage.shelf.list();
      const { model } = await garage.shelf.load(goodId);
      // As the first release wrote them.
      const details = { version: 1, name: 'first', turn: { tips: 5, spins: 3 } };
      await garage.database.put(goodId, { ...details, id: goodId }, { ...details, model });
      const car = await garage.shelf.load(goodId);
      car.model.meshes[0].indices[0] = 99;
      await garage.shelf.save(car);
      return {
        listed: { ...listed, cars: listed.cars.map(({ id, name }) => ({ id, name })) },
        older: [car.turn, 'keepsColours' in car],
        loads: [
          await garage.refusal(garage.shelf.load(goodId)),
          await garage.refusal(garage.shelf.load('y')),
        ],
        stored: (await garage.database.labels()).length,
      };
    }, id);

    expect(result).to.deep.equal({
      listed: {
        cars: [{ id, name: 'first' }],
        warnings: [{ key: 'carUnreadable' }, { key: 'carNewer' }],
      },
      older: [{ tips: 5, spins: 3 }, false],
      loads: ['carUnreadable', 'carNewer'],
      stored: 3,
    });
  });

  it('loses no earlier car when the disk is full', async () => {
    const { page, devtools, url } = await openGarage();
    await devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(url).origin,
      quotaSize: 300_000,
    });
    const id = await page.evaluate(keepCar, KEPT);
    const result = await page.evaluate(async (keptId) => {
      const car = await garage.shelf.load(keptId);
      const noise = new Uint8Array(2_000_000).map(() => Math.random() * 256);
      const heavy = { ...car, name: 'heavy', model: { ...car.model, textures: { noise } } };
      return [
        await garage.refusal(garage.shelf.save({ ...heavy, id: 'new' })),
        await garage.refusal(garage.shelf.save(heavy)),
        (await garage.shelf.list()).cars.length,
        (await garage.shelf.load(keptId)).name,
      ];
    }, id);
    expect(result).to.deep.equal(['storage.full', 'storage.full', 1, 'first']);
  });

  it('still imports when storage is blocked, and says that it cannot save', async () => {
    const { page } = await openGarage({
      prepare: (blank) =>
        blank.addInitScript(
          "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
        ),
    });
    expect(await page.evaluate(keepCar, KEPT).catch(String)).to.contain('blocks storage');
  });
});
