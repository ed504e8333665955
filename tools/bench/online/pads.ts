import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, randomBetween } from '../../../src/model/random';
import { openGame, type Game } from '../../../test/browser/support/game';
import { openWeighedPad } from '../../../test/browser/support/pad';
import { hostRooms } from '../../../test/browser/support/rooms-site';

const TOUCHES = 40;
/** Long enough for the car to have stopped turning, and nothing to do with the frames. */
const GAP_MS = { least: 500, most: 600 };

/** When the pad's browser was next given a touch, by the machine's clock. */
function nextTouch({ page }: Game): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) =>
        addEventListener(
          'pointerdown',
          (event) => resolve(performance.timeOrigin + event.timeStamp),
          { once: true },
        ),
      ),
  );
}

/** When the screen had drawn the first frame in which the pad's car has turned. */
function nextTurn({ page }: Game): Promise<number> {
  return page.evaluate(async () => {
    const heading = (): number => canyonBumpers.state().cars[0].heading;
    const before = heading();
    while (heading() === before) await instruments.frames(1);
    return performance.timeOrigin + performance.now();
  });
}

async function timeTouches(pad: Game, screen: Game): Promise<number[]> {
  const random = createRandom(1);
  const times: number[] = [];
  while (times.length < TOUCHES) {
    const moments = Promise.all([nextTouch(pad), nextTurn(screen)]);
    await sleep(randomBetween(random, GAP_MS.least, GAP_MS.most));
    const thumb = await pad.press('left');
    const [touchedAt, drawnAt] = await moments;
    times.push(drawnAt - touchedAt);
    await thumb.lift();
    await screen.page.evaluate(async () => {
      const heading = (): number => canyonBumpers.state().cars[0].heading;
      for (let before = NaN; before !== heading(); await instruments.frames(10)) before = heading();
    });
  }
  return times;
}

/** A pad and a bare big screen in a lobby on loopback, both in the browser. */
export async function measurePad(): Promise<{ kilobytes: number; times: number[] }> {
  const site = await hostRooms();
  try {
    const screen = await openGame({ site, query: 'as=screen', rasterise: false, sound: false });
    await screen.untilScreen('lobby');
    const query = `room=${(await screen.state()).room?.code}&at=0&steering=buttons`;
    const { pad, kilobytes } = await openWeighedPad({ site, query });
    await screen.until(() => canyonBumpers.state().cars[0].driver === 'remote');
    await screen.until(() => canyonBumpers.state().cars[0].phase === 'driving');
    const times = await timeTouches(pad, screen);
    await Promise.all([pad.close(), screen.close()]);
    return { kilobytes, times };
  } finally {
    await site.close();
  }
}
