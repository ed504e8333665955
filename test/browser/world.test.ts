import { expect } from 'chai';
import { createArena } from '../../src/model/arenas';
import { edgeDistance } from '../../src/model/deck';
import { SKY_IDS } from '../../src/model/layout/theme';
import { ARENA_IDS } from '../../src/model/setup';
import { TUNING } from '../../src/model/tuning';
import { bundlePage, openPage, type TestPage } from './support';

const BUDGET = { drawCalls: 8, triangles: 38_000 };
/** Babylon frees a shader that nothing uses a few frames later. */
const TIDYING_FRAMES = 3;

describe('the world', () => {
  let opened: TestPage;
  before(async () => {
    const folder = await bundlePage('test/browser/pages/drawing.ts');
    opened = await openPage({ folder, expectedProblems: [/ERR_FAILED/] });
    await opened.until(() => 'loadWorld' in window);
    await opened.page.evaluate(() => loadWorld());
  });
  after(() => opened.close());

  const counts = () => opened.page.evaluate('counts');
  async function drawArena(id) {
    const frame = await opened.page.evaluate((arena) => drawArena(arena), id);
    await opened.frames(TIDYING_FRAMES);
    return frame;
  }

  it('shows each arena under its sky and in budget, with no leak', async () => {
    await drawArena('canyon');
    const before = await counts();
    const skies = new Set();
    for (const id of ARENA_IDS.toReversed()) {
      const { pixels, drawCalls, triangles } = await drawArena(id);
      skies.add(String(pixels.at(-1)[5]));
      expect(drawCalls, id).to.be.within(1, BUDGET.drawCalls);
      expect(triangles, id).to.be.within(1, BUDGET.triangles);
    }
    expect(skies.size).to.equal(SKY_IDS.length);
    expect(await counts()).to.deep.include({ textures: before.textures, buffers: before.buffers });
  });

  it('compiles nothing to go from one plain hexagon to another', async () => {
    await drawArena('canyon');
    const { programs } = await counts();
    for (const id of ['ice', 'pinball', 'hole', 'sweeper']) await drawArena(id);
    expect(await counts()).to.include({ programs });
  });

  const FAULTS = [
    ['a platform cannot be fetched', /ice\.\w+\.obj$/, (route) => route.abort(), 'ice.obj'],
    [
      'a sky is not a picture',
      /sky-small/,
      (route) => route.fulfill({ body: 'text' }),
      'world/ice',
    ],
  ];
  for (const [fault, address, answer, culprit] of FAULTS) {
    it(`keeps the old arena, and names the cause, if ${fault}`, async () => {
      const [frame, before] = [await drawArena('canyon'), await counts()];
      await opened.page.route(address, answer, { times: 1 });
      const message = await opened.page.evaluate(() => drawArena('ice').catch(String));
      expect(message).to.include(culprit);
      expect(await drawArena('canyon')).to.deep.equal(frame);
      expect(await counts()).to.deep.equal(before);
    });
  }

  it('fetches an arena once, though it is asked for again on its way', async () => {
    await drawArena('ice');
    await drawArena('canyon');
    await opened.page.evaluate(() => Promise.all([drawArena('hole'), drawArena('hole')]));
    const lastTwo = await opened.page.evaluate('modelsRead.slice(-2)');
    expect(lastTwo).to.eql(['arenas/canyon.obj', 'arenas/hole.obj']);
  });

  it('draws floor exactly where a car has floor, as the deck draws in', async () => {
    // Off centre, so that no row of pixels runs exactly along a joint of the rim.
    const north = 0.1;
    for (const id of ['canyon', 'hole', 'islands', 'tiles'] as const) {
      const whole = createArena(id);
      const tiles = whole.tiles.map((_, tile) => (tile % 3 === 0 ? TUNING.tileRiseTicks : 0));
      const reach = whole.fullRadius + 1;
      for (const radius of [whole.fullRadius, 11.3, 6, 4.6]) {
        const arena = { ...whole, radius, safeRadius: radius, tiles };
        const rows = await opened.page.evaluate((plan) => drawPlan(plan), { arena, reach, north });
        const metresAt = (pixel) => reach * ((2 * pixel + 1) / rows.length - 1);
        const wrong = rows.flatMap((pixels, row) =>
          pixels.flatMap((colour, column) => {
            const inside = edgeDistance(arena, metresAt(column), north + metresAt(row));
            const drawn = colour.some((channel) => channel > 0);
            return drawn !== inside > 0 && Math.abs(inside) > 0.05 ? [inside] : [];
          }),
        );
        expect(wrong, `${id} at a radius of ${radius}`).to.deep.equal([]);
      }
    }
  });

  it('looks the same once a lost WebGL context is back', async () => {
    const { pixels } = await drawArena('pinball');
    await opened.page.evaluate(() => loseAndRestoreContext());
    // Textures come back over several frames.
    const isAsBefore = async (before) => String((await drawArena('pinball')).pixels) === before;
    await opened.until(isAsBefore, String(pixels));
  });
});
