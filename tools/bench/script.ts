import type { Game } from '../../test/browser/support/game';
import { hostRooms } from '../../test/browser/support/rooms-site';
import type { TestPage } from '../../test/browser/support/test-page';
import { BUDGETS } from './budgets';
import { scriptMsPerFrame } from './costs';
import { Proxy } from './online/proxy';
import { BRAWL, driveInVr, enterVr, openFloor, openMatch, openMetered, play, rush } from './pages';
import { atMost, mean, type Row } from './row';
import { spansOf } from './trace';

/** Enough for the JavaScript compiler to have settled. */
const WARM_UP_FRAMES = 1200;
/** The game and the floor take turns, so that both meet the same noise. */
const TIMING = { turns: 8, frames: 75 };
const TRACED_FRAMES = 900;
/** A room cannot be rushed or held. */
const ROOM = { warmUpFrames: 720, frames: 600, floorFrames: 200 };
const ROOM_QUERY = 'room=new&name=Bench&mode=brawl&arena=canyon&bots=11&seed=1&autopilot=1';
const DELAY = { pingMs: 100, jitterMs: 20 };

const timeOf = (page: TestPage, frames: number): Promise<number> =>
  scriptMsPerFrame(page, () => play(page, frames));

function overFloor(kind: keyof typeof BUDGETS.scriptOverFloor, ms: number, floorMs: number): Row {
  const note = `${ms.toFixed(2)} ms against ${floorMs.toFixed(2)} ms`;
  const name = `script time, ${kind}, × the floor`;
  return atMost(BUDGETS.scriptOverFloor[kind], name, ms / floorMs, note);
}

async function openWarmFloor(): Promise<TestPage> {
  const floor = await openFloor();
  await rush(floor, WARM_UP_FRAMES);
  return floor;
}

async function timeInTurns(game: Game): Promise<[ms: number, floorMs: number]> {
  const floor = await openWarmFloor();
  await rush(game, WARM_UP_FRAMES);
  const [own, least]: number[][] = [[], []];
  for (let turn = 0; turn < TIMING.turns; turn++) {
    own.push(await timeOf(game, TIMING.frames));
    least.push(await timeOf(floor, TIMING.frames));
  }
  await floor.close();
  return [mean(own), mean(least)];
}

async function slowFrame(game: Game): Promise<Row> {
  const frames = await spansOf(game, 'FireAnimationFrame', () => play(game, TRACED_FRAMES));
  // The display's frames before the first of these and after the last are not the game's.
  const times = frames.map(({ processorMs }) => processorMs).sort((one, other) => other - one);
  const played = times.slice(0, TRACED_FRAMES);
  const slow = played[Math.floor(TRACED_FRAMES / 100)];
  const note = `${slow.toFixed(2)} ms against ${mean(played).toFixed(2)} ms`;
  const name = '99th percentile frame, × the mean';
  return atMost(BUDGETS.slowFrameOverMean, name, slow / mean(played), note);
}

async function* solo(): AsyncGenerator<Row> {
  const game = await openMatch(BRAWL);
  yield overFloor('solo', ...(await timeInTurns(game)));
  yield await slowFrame(game);
  await game.close();
}

async function* stereo(): AsyncGenerator<Row> {
  const game = await openMatch(BRAWL, { cardboard: true });
  await enterVr(game);
  await driveInVr(game);
  yield overFloor('stereo', ...(await timeInTurns(game)));
  await game.close();
}

async function timeInRoom(port: number): Promise<number> {
  const game = await openMetered({
    site: { url: `http://127.0.0.1:${port}/` },
    query: ROOM_QUERY,
    prepare: (page) => page.addInitScript('meter.keepsRealTime = true'),
  });
  await game.tap('start');
  await game.untilScreen('playing');
  await play(game, ROOM.warmUpFrames);
  const ms = await timeOf(game, ROOM.frames);
  await game.close();
  return ms;
}

async function* online(): AsyncGenerator<Row> {
  const site = await hostRooms();
  const proxy = await Proxy.open(Number(new URL(site.url).port), DELAY);
  try {
    const floor = await openWarmFloor();
    const before = await timeOf(floor, ROOM.floorFrames);
    const ms = await timeInRoom(proxy.port);
    yield overFloor('online', ms, mean([before, await timeOf(floor, ROOM.floorFrames)]));
    await floor.close();
  } finally {
    await proxy.drain();
    await site.close();
  }
}

export const SCRIPT_PARTS = {
  'script-solo': solo,
  'script-stereo': stereo,
  'script-online': online,
};
