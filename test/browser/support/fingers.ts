import type { TestPage } from './test-page';

export interface Point {
  x: number;
  y: number;
}

/** A control's name, or a point in CSS pixels. */
export type Target = string | Point;

const SWIPE_STEPS = 4;
const DOUBLE_TAP_REACH = 48;

/** Real touches, several at once, sent through the browser's own input pipeline. */
export function fingersOn(
  { page, devtools, frames }: TestPage,
  locate: (target: Target) => Promise<Point>,
) {
  const down = new Set<Point & { id: number }>();
  let lastId = 0;
  let lastTap = { x: Infinity, y: Infinity };

  const send = (type: `touch${'Start' | 'Move' | 'End' | 'Cancel'}`, touchPoints: Point[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** Puts one more finger down, and returns it. */
  async function press(target: Target) {
    const touch = { id: ++lastId, ...(await locate(target)) };
    down.add(touch);
    await send('touchStart', [...down]);
    await frames(1);
    return {
      async slideTo(next: Target) {
        Object.assign(touch, await locate(next));
        await send('touchMove', [...down]);
        await frames();
      },
      async lift() {
        down.delete(touch);
        await send('touchEnd', [touch]);
        await frames();
      },
    };
  }

  return {
    press,

    /** A tap of its own, however soon it follows the last one. */
    async tap(target: Target) {
      const { x, y } = await locate(target);
      const couldBeDouble = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_REACH;
      if (couldBeDouble) await page.evaluate(() => canyonBumpers.advance(0));
      lastTap = { x, y };
      await (await press(lastTap)).lift();
    },

    async swipe(from: Point, to: Point) {
      const finger = await press(from);
      for (let step = 1; step <= SWIPE_STEPS; step++) {
        const share = step / SWIPE_STEPS;
        await finger.slideTo({
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        });
      }
      await finger.lift();
    },

    /** The system takes every finger away, as an incoming call does. */
    async cancelTouches() {
      down.clear();
      await send('touchCancel', []);
      await frames();
    },
  };
}
