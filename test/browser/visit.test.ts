import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { png, ROOF, zip, type Files } from '../io/models/samples';
import { until } from '../server/hosting/players';
import { openGame, SMALL_PHONE, type Game, type Picture } from './support';

/** Nothing in the canyon is this green. */
const GREEN_ROOF = {
  ...ROOF,
  'car.mtl': 'newmtl red\nKd 1 1 1\nKs 0 0 0\nmap_Kd skin.png',
  'skin.png': png(2, () => [0, 255, 0]),
};

function greenPixelsIn({ data }: Picture) {
  const isGreen = (at: number) => data[at + 1] > 60 + 2 * Math.max(data[at], data[at + 2]);
  return data.filter((_, at) => at % 4 === 0 && isGreen(at)).length;
}

const playToResults = (game: Game) =>
  game.until(() => (canyonBumpers.advance(1000), canyonBumpers.state().screen === 'results'));

async function pickFiles(game: Game, button: string, files: Files) {
  const [picker] = await Promise.all([game.page.waitForEvent('filechooser'), game.tap(button)]);
  await picker.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(content),
    })),
  );
}

async function download(game: Game, button: string) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.tap(button)]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

// Each step goes on from the one before.
describe('A visit by touch', () => {
  let game: Game;

  before(async () => {
    game = await openGame({
      query: 'arena=pinball&car=dart&difficulty=expert&seed=2',
      viewport: SMALL_PHONE,
      rasterise: false,
      context: { permissions: ['clipboard-read', 'clipboard-write'] },
    });
  });
  after(() => game.close());

  it('runs by itself from the title to the results, and freezes in a pause', async () => {
    const untilAfter = (tick: number) =>
      game.until((earlier) => canyonBumpers.state().tick > earlier, tick);
    const title = await game.state();
    expect(title.screen).to.equal('title');
    await untilAfter(title.tick);

    await game.tap('play');
    await game.skipCountdown();
    await game.tap('pause');
    const { tick, cars } = await game.state();
    await game.frames(20);
    expect(await game.state()).to.deep.include({ screen: 'paused', tick, cars });
    await game.tap('resume');
    await untilAfter(tick);

    await playToResults(game);
    expect((await game.state()).cars[1].score).to.be.at.least(5);
  });

  it('leaves a link and a replay file, which both open in a clean profile', async () => {
    const { tick, arena, cars } = await game.state();
    await game.tap('share');
    await game.untilText('copied');
    const link = new URL(await game.page.evaluate(() => navigator.clipboard.readText()));
    expect(link.href).to.contain(`${game.url}?`);
    for (const button of ['replay', 'keep-replay']) await game.tap(button);
    const { name, content } = await download(game, 'save-file');

    const friend = await openGame({
      query: `${link.searchParams}&clock=manual`,
      rasterise: false,
      sound: false,
    });
    await friend.untilText('Score to beat');
    await friend.tap('play');
    await playToResults(friend);
    // Neither player touched a pedal, so the two matches must end alike.
    expect(await friend.state()).to.deep.include({ tick, arena, cars });

    for (const button of ['menu', 'garage', 'replays']) await friend.tap(button);
    await pickFiles(friend, 'open-replay', { [name]: content });
    await friend.untilScreen('replay');
    expect((await friend.advance(100_000)).seconds).to.be.closeTo(tick / 100, 0.1);
  });

  it('leaves a video of a knock-out that plays, with the game moving in it', async () => {
    await game.rasterise(true);
    await game.tap('record-video');
    while ((await game.advance(70)).screen === 'recording') await game.frames();
    await game.rasterise(false);
    const { name, content } = await download(game, 'save-video');
    expect(name).to.match(/knockout\.(mp4|webm)$/);

    const [first, last] = await game.page.evaluate(async (base64) => {
      const file = await (await fetch(`data:video/mp4;base64,${base64}`)).blob();
      const video = document.createElement('video');
      Object.assign(video, { src: URL.createObjectURL(file), muted: true });
      const still = new OffscreenCanvas(16, 8).getContext('2d');
      async function pictureAt(event: string) {
        await new Promise((resolve, reject) => {
          video.addEventListener(event, resolve);
          video.addEventListener('error', () => reject(new Error(video.error.message)));
        });
        still.drawImage(video, 0, 0, 16, 8);
        return [...still.getImageData(0, 0, 16, 8).data];
      }
      // A quick machine films a clip so short that, sped up, it would end before its first update.
      const start = pictureAt('timeupdate').finally(() => (video.playbackRate = 8));
      const ends = Promise.all([start, pictureAt('ended')]);
      await video.play();
      return ends;
    }, content.toString('base64'));
    expect(new Set(last).size, 'shades').to.be.above(30);
    expect(last).not.to.deep.equal(first);
  });

  it('goes back to the results, and on to a rematch', async () => {
    for (const button of ['go-back', 'go-back', 'rematch']) await game.tap(button);
    expect((await game.state()).cars.map(({ score }) => score)).to.deep.equal([0, 0]);
  });
});

describe("A player's own model", () => {
  const CHASSIS = /chassis\.\w+\.obj/;

  it('comes in as a zip, takes a name, and is driven on the next visit', async () => {
    const query = 'bots=0&seed=1&clock=manual';
    const expectedProblems = [CHASSIS];
    const game = await openGame({ query, rasterise: false, sound: false, expectedProblems });
    for (const button of ['garage', 'import']) await game.tap(button);
    await pickFiles(game, 'pick-files', { 'roof.obj': 'v 0 0 0\nf 1 2 3' });
    await game.untilText('roof.obj');
    await pickFiles(game, 'pick-files', { 'roof.zip': zip(GREEN_ROOF) });
    await game.untilScreen('custom-car');

    await game.tap('rename');
    await game.page.getByRole('dialog').waitFor();
    await game.frames();
    await game.page.keyboard.type('Red rampart\n');
    await game.untilText('Red rampart');
    await game.tap('done');
    await game.untilText('Red rampart');

    await game.reload();
    for (const button of ['play', 'camera']) await game.tap(button);
    await game.skipCountdown();
    await game.press('forward');
    const [{ vx, vz }] = (await game.advance(30)).cars;
    expect(Math.hypot(vx, vz)).to.be.above(4);
    // The car drives off at once, and its model joins it when it is decoded and compiled.
    await until(async () => greenPixelsIn(await game.pictureOfNextFrame()) > 200);

    await game.page.context().route(CHASSIS, (route) => route.abort(), { times: 1 });
    await game.reload();
    expect((await game.state()).screen, 'with no chassis').to.equal('title');
  });
});
