import type { Game } from '../../test/browser/support/game';
import { garbageKilobytesPerFrame } from './costs';
import type { Work } from './in-page/meter';
import { driveInVr, enterVr, openMatch, release, rush, untilLoaded, type Fixture } from './pages';

/** Enough for the JavaScript compiler to have settled, and short of the end of any match. */
const WARM_UP_FRAMES = 900;
const GARBAGE_FRAMES = 300;
const STRIDE_TICKS = 100;
const FRAMES_PER_STRIDE = 3;
const RESULTS_FRAMES = 60;
const EYES = 2;

/** The busiest frames of one match. */
export interface Census {
  flatDraws: number;
  stereoDraws: number;
  trianglesPerEye: number;
  compiles: number;
  garbageKilobytes: number;
}

const most = (frames: Work[], key: keyof Work): number =>
  Math.max(...frames.map((frame) => frame[key]));

const compilesSoFar = ({ page }: Game): Promise<number> => page.evaluate(() => meter.compiles);

/** A few frames of every second of the rest of the match, and its results once the podium has come. */
async function sampleToTheEnd(game: Game): Promise<Work[]> {
  const { meshes } = await game.page.evaluate(() => canyonBumpers.resources());
  const frames = await game.page.evaluate(
    ([ticks, count]) => {
      const work: Work[] = [];
      while (canyonBumpers.state().screen !== 'results') {
        canyonBumpers.advance(ticks);
        work.push(...meter.rush(count));
      }
      return work;
    },
    [STRIDE_TICKS, FRAMES_PER_STRIDE],
  );
  await release(game);
  await game.until((count) => canyonBumpers.resources().meshes > count, meshes);
  await untilLoaded(game);
  return [...frames, ...(await rush(game, RESULTS_FRAMES))];
}

/** Plays a match flat, then in an emulated Cardboard through to its results. */
export async function takeCensus(fixture: Fixture): Promise<Census> {
  const game = await openMatch(fixture, { cardboard: true, scale: 1 });
  const atStart = await compilesSoFar(game);
  const flat = await rush(game, WARM_UP_FRAMES);
  const garbageKilobytes = await garbageKilobytesPerFrame(game, GARBAGE_FRAMES);
  const atDoor = await compilesSoFar(game);
  // The match waits while VR starts, which is when its own shaders are meant to compile.
  await enterVr(game);
  const atReady = await compilesSoFar(game);
  await driveInVr(game);
  const stereo = await sampleToTheEnd(game);
  const compiles = atDoor - atStart + (await compilesSoFar(game)) - atReady;
  await game.close();
  return {
    flatDraws: most(flat, 'draws'),
    stereoDraws: most(stereo, 'draws'),
    trianglesPerEye: Math.max(most(flat, 'triangles'), most(stereo, 'triangles') / EYES),
    compiles,
    garbageKilobytes,
  };
}
