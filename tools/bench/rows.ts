import { LANGUAGES } from '../../src/control/words/message';
import { MODES, suits } from '../../src/model/modes/list';
import { ARENA_IDS, MAX_CARS, MODE_IDS } from '../../src/model/setup';
import type { Game } from '../../test/browser/support/game';
import { DIST } from '../../test/browser/support/site';
import { copyMicroseconds } from '../balance/speed';
import { BASELINE_COMMIT, baselineBuild } from './baseline';
import { BUDGETS, SPEEDS } from './budgets';
import { allFiles, filesUntilPlayable, kilobytesOf } from './bytes';
import { takeCensus, type Census } from './census';
import { EVERY_MATCH, speedOf } from './headless';
import { menuHitches, partyHitch, podiumHitch, type Hitch } from './hitches';
import { holdingsOverLaps, type Holdings } from './leaks';
import { ONLINE_PARTS, ROOMS_PARTS } from './online/rows';
import { secondsToOpen } from './opening';
import { thickestPileUp } from './overdraw';
import {
  BRAWL,
  driveInVr,
  enterVr,
  openMatch,
  openMetered,
  queryFor,
  release,
  rush,
  type Fixture,
} from './pages';
import { atLeast, atMost, mean, worstOf, type Row } from './row';
import { SCRIPT_PARTS } from './script';

const OPENINGS = 3;
const STEADY_FRAMES = 600;
/** The camera eases to rest for a moment after a pause. */
const SETTLING_FRAMES = 120;

const placeOf = ({ mode, arena }: Fixture): string => `${mode} in ${arena}`;

async function* bytes(): AsyncGenerator<Row> {
  for (const language of LANGUAGES) {
    const game = await openMetered({ query: `${queryFor(BRAWL)}&lang=${language}`, sound: false });
    const kilobytes = kilobytesOf(await filesUntilPlayable(game));
    await game.close();
    yield atMost(
      BUDGETS.kilobytesUntilPlayable,
      `KB until the player can drive, ${language}`,
      kilobytes,
    );
  }
  yield atMost(BUDGETS.kilobytesInAll, 'KB in all', kilobytesOf(allFiles()));
}

async function* opening(): AsyncGenerator<Row> {
  const folders = [DIST, baselineBuild()];
  const times = folders.map((): number[] => []);
  for (let turn = 0; turn < OPENINGS; turn++) {
    for (const [at, folder] of folders.entries()) times[at].push(await secondsToOpen(folder));
  }
  const [now, then] = times.map((each) => each.sort((one, other) => one - other)[OPENINGS >> 1]);
  const note = `${now.toFixed(2)} s against ${then.toFixed(2)} s`;
  const name = `time to open, × commit ${BASELINE_COMMIT}'s`;
  yield atMost(BUDGETS.openingOverBaseline, name, now / then, note);
}

async function* hitches(): AsyncGenerator<Row> {
  const row = (name: string, { ms, processorMs, during }: Hitch): Row => {
    const note = `${during}; ${processorMs.toFixed(0)} ms of processor time`;
    return atMost(BUDGETS.loadingTaskMs, `longest task in ms, ${name}`, ms, note);
  };
  const { garage, arenas } = await menuHitches();
  yield row(
    'loading an arena',
    worstOf(arenas, ({ ms }) => ms),
  );
  yield row('loading the garage', garage);
  yield row('loading the podium', await podiumHitch());
  yield row("a party's next arena", await partyHitch());
}

async function* overdraw(): AsyncGenerator<Row> {
  for (const camera of ['action', 'chase'] as const) {
    // Everyone wants the ring, so this is where the cars pile up.
    const fixture: Fixture = { mode: 'hill', arena: 'canyon', cars: MAX_CARS, camera };
    const { times, crowd } = await thickestPileUp(fixture);
    const note = `among ${crowd.toFixed(1)} cars`;
    yield atMost(BUDGETS.timesShaded, `times a pixel is shaded, ${camera} camera`, times, note);
  }
}

/** A brawl in every arena that has one, and then each other mode in the heaviest that suits it. */
async function* draws(): AsyncGenerator<Row> {
  const matches: (Fixture & Census)[] = [];
  const count = async (fixture: Fixture): Promise<unknown> =>
    matches.push({ ...fixture, ...(await takeCensus(fixture)) });
  for (const arena of ARENA_IDS.filter((id) => suits('brawl', id))) {
    await count({ mode: 'brawl', arena, cars: MAX_CARS });
  }
  const heaviest = worstOf(matches, ({ trianglesPerEye }) => trianglesPerEye).arena;
  for (const mode of MODE_IDS.filter((id) => id !== 'brawl')) {
    const arenas = suits(mode, heaviest) ? [heaviest] : ARENA_IDS.filter((id) => suits(mode, id));
    const cars = (MODES[mode].rivals ?? MAX_CARS - 1) + 1;
    for (const arena of arenas) await count({ mode, arena, cars });
  }

  function worst(key: keyof Census, name: string): Row {
    const match = worstOf(matches, (each) => each[key]);
    return atMost(BUDGETS[key], name, match[key], match[key] > 0 ? placeOf(match) : undefined);
  }
  yield worst('flatDraws', 'draw calls, flat');
  yield worst('stereoDraws', 'draw calls, stereo');
  yield worst('trianglesPerEye', 'triangles an eye');
  yield worst('compiles', 'shader compiles after the countdown');
  yield worst('garbageKilobytes', 'KB of garbage a frame');
}

async function uploadKilobytesPerFrame(game: Game): Promise<number> {
  return mean((await rush(game, STEADY_FRAMES)).map((frame) => frame.uploadedBytes)) / 1000;
}

async function framesDrawnAtRest(game: Game): Promise<number> {
  await rush(game, SETTLING_FRAMES);
  return (await rush(game, STEADY_FRAMES)).filter((frame) => frame.draws > 0).length;
}

async function* frames(): AsyncGenerator<Row> {
  const game = await openMatch(BRAWL, { cardboard: true });
  const { uploadKilobytes, stillFrames } = BUDGETS;
  const flatUploads = await uploadKilobytesPerFrame(game);
  yield atMost(uploadKilobytes, 'KB of texture uploads a frame, flat', flatUploads);

  await game.setHidden(true);
  yield atMost(stillFrames, 'frames drawn while hidden', await framesDrawnAtRest(game));
  await game.setHidden(false);
  await enterVr(game);
  await driveInVr(game);
  const stereoUploads = await uploadKilobytesPerFrame(game);
  yield atMost(uploadKilobytes, 'KB of texture uploads a frame, stereo', stereoUploads);

  await release(game);
  await game.viewer.exit();
  await game.untilScreen('paused');
  yield atMost(stillFrames, 'frames drawn while paused', await framesDrawnAtRest(game));
  await game.close();
}

async function* leaks(): AsyncGenerator<Row> {
  const [early, late] = await holdingsOverLaps();
  const growth = (name: string, amountIn: (holdings: Holdings) => number): Row => {
    const [before, after] = [early, late].map(amountIn);
    const note = `${Math.round(before)} to ${Math.round(after)}`;
    const percent = (100 * (after - before)) / before;
    return atMost(BUDGETS.growthPercent, `% growth in ${name}`, percent, note);
  };
  yield growth('heap KB, less compiled code', (held) => (held.heapBytes - held.codeBytes) / 1000);
  yield growth('GPU objects', ({ gpuObjects }) => gpuObjects);
}

const HEADLESS_RUNS = 3;

function* headless(): Generator<Row> {
  yield atMost(BUDGETS.copyMicroseconds, 'µs to copy a 12-car state', copyMicroseconds());
  for (const level of ['normal', 'expert'] as const) {
    const speeds = EVERY_MATCH.map((fixture) => {
      // The first run is mostly the compiler's time, and that of the arena's tables.
      const runs = Array.from({ length: HEADLESS_RUNS }, () => speedOf(level, fixture));
      return { fixture, speed: Math.max(...runs) };
    });
    const { fixture, speed } = worstOf(speeds, (each) => -each.speed);
    yield atLeast(SPEEDS[level], `8 ${level} bots headless, × real time`, speed, placeOf(fixture));
  }
}

const SOLO_PARTS = {
  bytes,
  opening,
  hitches,
  overdraw,
  draws,
  ...SCRIPT_PARTS,
  frames,
  leaks,
  headless,
};

/** The table's parts, by the names that `npm run bench` takes. */
export const PARTS: Record<string, () => AsyncIterable<Row> | Iterable<Row>> = {
  ...SOLO_PARTS,
  ...ONLINE_PARTS,
  ...ROOMS_PARTS,
};

/** Names that stand for several parts. */
export const GROUPS: Record<string, string[]> = {
  game: Object.keys(SOLO_PARTS),
  script: Object.keys(SCRIPT_PARTS),
  online: Object.keys(ONLINE_PARTS),
  rooms: Object.keys(ROOMS_PARTS),
};
