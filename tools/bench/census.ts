import type { Game } from '../../test/browser/support/game';
import type { Work } from './in-page/meter';
import { driveInVr, enterVr, openMatch, release, rush, type Fixture } from './pages';

const STRIDE_TICKS = 50;
const FRAMES_PER_STRIDE = 3;
/** Into the first crumbling, and short of the end of any match. */
const FLAT_STRIDES = 80;
const RESULTS_FRAMES = 60;
const EYES = 2;

/** The busiest frames of one match. */
export interface Census {
  flatDraws: number;
  stereoDraws: number;
  trianglesPerEye: number;
  compiles: number;
}

const most = (frames: Work[], key: keyof Work): number =>
  Math.max(...frames.map((frame) => frame[key]));

/** Draws a few frames of every half second, until the strides are done or the results show. */
function sample({ page }: Game, strides: number): Promise<Work[]> {
  return page.evaluate(
    ([count, ticks, frames]) => {
      const work: Work[] = [];
      while (count-- > 0 && canyonBumpers.state().screen !== 'results') {
        canyonBumpers.advance(ticks);
        work.push(...meter.rush(frames));
      }
      return work;
    },
    [strides, STRIDE_TICKS, FRAMES_PER_STRIDE],
  );
}

const compilesSoFar = ({ page }: Game): Promise<number> => page.evaluate(() => meter.compiles);

/** The rest of the match, and its results once the podium has come. */
async function sampleToTheEnd(game: Game): Promise<Work[]> {
  const { meshes } = await game.page.evaluate(() => canyonBumpers.resources());
  const frames = await sample(game, Infinity);
  await release(game);
  await game.until((count) => canyonBumpers.resources().meshes > count, meshes);
  await game.frames(RESULTS_FRAMES);
  return [...frames, ...(await rush(game, RESULTS_FRAMES))];
}

/** Plays a match flat, then in an emulated Cardboard through to its results. */
export async function takeCensus(fixture: Fixture): Promise<Census> {
  const game = await openMatch(fixture, { cardboard: true, scale: 1 });
  const atStart = await compilesSoFar(game);
  const flat = await sample(game, FLAT_STRIDES);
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
  };
}
