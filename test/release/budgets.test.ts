import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { BUDGETS } from '../../tools/bench/budgets';
import { allFiles, filesUntilPlayable, kilobytesOf } from '../../tools/bench/bytes';
import { takeCensus } from '../../tools/bench/census';
import { openMetered, rush } from '../../tools/bench/pages';
import type { Game } from '../browser/support';
import { until } from '../server/hosting/players';

/** Words that only the code of each late part holds. */
const LATE_CODE = { WebXR: 'XRWebGLLayer', 'the importer': 'meshopt' };
const MUSIC = /\/synth\.\w+\.js$/;
const OTHER_ARENA = /\/(ice|pinball|hole|sweeper)[.-][^/]*$/;

const anyHolds = (files: string[], word: string) =>
  files.some((file) => file.endsWith('.js') && readFileSync(file, 'utf8').includes(word));

describe('The first load, on a phone with a viewer', () => {
  let game: Game;
  let firstFiles: string[];
  const requested: string[] = [];

  before(async () => {
    game = await openMetered({
      query: 'play=1&mode=brawl&bots=7&seed=1&stats=1',
      cardboard: true,
      async prepare(page) {
        page.on('request', (request) => requested.push(request.url()));
        await page.route(MUSIC, () => undefined);
      },
    });
    firstFiles = await filesUntilPlayable(game);
  });
  after(() => game.close());

  it('is within its budget, as the whole game is', () => {
    expect(firstFiles.join()).to.match(/index\.html.*\.js.*\.obj/);
    expect(kilobytesOf(firstFiles)).to.be.at.most(BUDGETS.kilobytesUntilPlayable);
    expect(kilobytesOf(allFiles())).to.be.at.most(BUDGETS.kilobytesInAll);
  });

  for (const [part, word] of Object.entries(LATE_CODE)) {
    it(`leaves ${part} for later`, () => {
      expect(anyHolds(allFiles(), word), 'in the build').to.be.true;
      expect(anyHolds(firstFiles, word), 'in the first load').to.be.false;
    });
  }

  it('leaves the full-size pictures, the seat and the chassis for later', () => {
    const late = /\/(sky-[pn][xyz]|canyon-deck|seat-view|chassis)\.\w+\.\w+$/;
    expect(firstFiles.filter((file) => late.test(file))).to.be.empty;
    expect(requested.filter((url) => late.test(url))).to.have.lengthOf(6 + 2);
  });

  it('asks for each model once', () => {
    const models = requested.filter((url) => url.endsWith('.obj'));
    expect(models).to.have.members([...new Set(models)]);
  });

  it('asks for no other arena, and plays on while the music has not come', async () => {
    await game.skipCountdown();
    await until(() => requested.some((url) => MUSIC.test(url)));
    expect(allFiles().filter((file) => OTHER_ARENA.test(file))).not.to.be.empty;
    expect(requested.filter((url) => OTHER_ARENA.test(url))).to.be.empty;
    expect(requested.filter((url) => MUSIC.test(url))).to.have.lengthOf(1);
  });

  it('shows frame time, draw calls and resolution under ?stats=1', async () => {
    const draws = (await rush(game, 130)).map((frame) => frame.draws);
    const text = await game.page.locator('#stats').innerText();
    expect(text).to.contain('frame 16.7 ms').and.to.contain('1830 × 824');
    expect(Number(/(\d+) draws/.exec(text)?.[1])).to.be.oneOf(draws);
  });

  it('shrinks the scene when frames are slow, and leaves the text sharp', async () => {
    const widths = await game.page.evaluate(() => {
      meter.frameMs = 40;
      meter.rush(60);
      return ['game', 'screen'].map(
        (id) => (document.getElementById(id) as HTMLCanvasElement).width,
      );
    });
    expect(widths).to.eql([Math.floor(0.85 * 1830), 1830]);
  });
});

describe('A brawl of 12 among the pinball bumpers, flat and then in stereo', () => {
  it('keeps within its draw calls and triangles, and compiles nothing up to its podium', async () => {
    const census = await takeCensus({ mode: 'brawl', arena: 'pinball', cars: 12 });
    expect(census.flatDraws).to.be.within(1, BUDGETS.flatDraws);
    expect(census.stereoDraws).to.be.within(census.flatDraws + 1, BUDGETS.stereoDraws);
    expect(census.trianglesPerEye).to.be.within(1, BUDGETS.trianglesPerEye);
    expect(census.compiles).to.equal(BUDGETS.compiles);
  });
});
