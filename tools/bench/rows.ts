import { ARENA_IDS } from '../../src/model/setup';
import type { Game } from '../../test/browser/support/game';
import { copyMicroseconds, timesRealTime } from '../balance/speed';
import { BUDGETS, SPEEDS } from './budgets';
import { allFiles, filesUntilPlayable, kilobytesOf } from './bytes';
import { takeCensus, type Census } from './census';
import { garbageKilobytesPerFrame, scriptMsPerFrame } from './costs';
import { holdingsOverLaps, type Holdings } from './leaks';
import { ONLINE_PARTS, ROOMS_PARTS } from './online/rows';
import {
  BRAWL,
  driveInVr,
  enterVr,
  openFloor,
  openMatch,
  release,
  rush,
  type Fixture,
} from './pages';
import { atLeast, atMost, type Row } from './row';

/** Enough for the JavaScript compiler to have settled. */
const WARM_UP_FRAMES = 1200;
const STEADY_FRAMES = 600;
/** The game and the floor take turns, so that both meet the same noise. */
const TIMING = { turns: 16, frames: 90 };
/** The camera eases to rest for a moment after a pause. */
const SETTLING_FRAMES = 120;

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

async function* bytes(): AsyncGenerator<Row> {
  const game = await openMatch(BRAWL);
  const untilPlayable = kilobytesOf(await filesUntilPlayable(game));
  await game.close();
  yield atMost(BUDGETS.kilobytesUntilPlayable, 'KB until the player can drive', untilPlayable);
  yield atMost(BUDGETS.kilobytesInAll, 'KB in all', kilobytesOf(allFiles()));
}

async function* draws(): AsyncGenerator<Row> {
  const fixtures = ARENA_IDS.flatMap((arena): Fixture[] => [
    { mode: 'brawl', arena, cars: 8 },
    { mode: 'brawl', arena, cars: 12 },
    { mode: 'survival', arena, cars: 12 },
  ]);
  const matches: (Fixture & Census)[] = [];
  for (const fixture of fixtures) matches.push({ ...fixture, ...(await takeCensus(fixture)) });

  function worst(key: keyof Census, name: string, cars?: number): Row {
    const among = matches.filter((match) => match.cars === (cars ?? match.cars));
    const match = among.reduce((one, other) => (other[key] > one[key] ? other : one));
    const where = match[key] > 0 ? `${match.mode} in ${match.arena}` : undefined;
    return atMost(BUDGETS[key], cars ? `${name}, ${cars} cars` : name, match[key], where);
  }
  for (const cars of [8, 12]) {
    yield worst('flatDraws', 'draw calls, flat', cars);
    yield worst('stereoDraws', 'draw calls, stereo', cars);
    yield worst('trianglesPerEye', 'triangles an eye', cars);
  }
  yield worst('compiles', 'shader compiles after the countdown');
}

async function* script(): AsyncGenerator<Row> {
  const pages = [await openMatch(BRAWL), await openFloor()];
  const times = pages.map((): number[] => []);
  for (const page of pages) await rush(page, WARM_UP_FRAMES);
  for (let turn = 0; turn < TIMING.turns; turn++) {
    for (const [at, page] of pages.entries()) {
      times[at].push(await scriptMsPerFrame(page, TIMING.frames));
    }
  }
  for (const page of pages) await page.close();
  const [game, floor] = times.map(mean);
  const note = `${game.toFixed(2)} ms against ${floor.toFixed(2)} ms`;
  yield atMost(BUDGETS.scriptTimeOverFloor, 'script time, × the floor', game / floor, note);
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
  const { uploadKilobytes, garbageKilobytes, stillFrames } = BUDGETS;
  await rush(game, WARM_UP_FRAMES);
  const garbage = await garbageKilobytesPerFrame(game, STEADY_FRAMES);
  yield atMost(garbageKilobytes, 'KB of garbage a frame', garbage);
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
  yield growth('heap KB', ({ heapBytes }) => heapBytes / 1000);
  yield growth('heap KB, less compiled code', (held) => (held.heapBytes - held.codeBytes) / 1000);
  yield growth('GPU objects', ({ gpuObjects }) => gpuObjects);
}

function* headless(): Generator<Row> {
  yield atMost(BUDGETS.copyMicroseconds, 'µs to copy a 12-car state', copyMicroseconds());
  for (const level of ['expert', 'normal'] as const) {
    const speeds = ARENA_IDS.map((arena) => timesRealTime(level, arena));
    const value = Math.min(...speeds);
    const note = `in ${ARENA_IDS[speeds.indexOf(value)]}`;
    yield atLeast(SPEEDS[level], `8 ${level} bots headless, × real time`, value, note);
  }
}

/** The table's parts, by the names that `npm run bench` takes. */
export const PARTS: Record<string, () => AsyncIterable<Row> | Iterable<Row>> = {
  bytes,
  draws,
  script,
  frames,
  leaks,
  headless,
  ...ONLINE_PARTS,
  ...ROOMS_PARTS,
};

/** Names that stand for several parts. */
export const GROUPS: Record<string, string[]> = {
  online: Object.keys(ONLINE_PARTS),
  rooms: Object.keys(ROOMS_PARTS),
};
