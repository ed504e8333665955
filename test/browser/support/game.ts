import { fingersOn, type Target } from './fingers';
import type { Box } from './picture';
import { openPage, type PageOptions } from './test-page';
import { viewerOn } from './viewer';

export type Game = Awaited<ReturnType<typeof openGame>>;

const COUNTDOWN_STEP_TICKS = 10;

/** Opens the built game, and waits until the player can act. */
export async function openGame(options: PageOptions = {}) {
  const opened = await openPage(options);
  const { page, until } = opened;
  const ready = () =>
    until(() => {
      const failure = document.querySelector('[data-state=failed] #cause');
      if (failure) throw new Error(`The game did not open: ${failure.textContent}`);
      // Late art would change pictures and counts under a test's feet.
      const handle = Reflect.get(window, 'canyonBumpers');
      return handle !== undefined && !handle.resources?.().loading;
    });
  const state = () => page.evaluate(() => canyonBumpers.state());
  const controls = (): Promise<Record<string, Box>> =>
    page.evaluate(() => canyonBumpers.controls());

  /** The middle of a control, once it shows. */
  async function locate(target: Target) {
    if (typeof target !== 'string') return target;
    await until((name) => name in canyonBumpers.controls(), target);
    const { x, y, width, height } = (await controls())[target];
    return { x: x + width / 2, y: y + height / 2 };
  }

  const fingers = fingersOn(opened, locate);
  await ready();

  return {
    ...opened,
    ...fingers,
    viewer: viewerOn(opened),
    ready,
    state,
    controls,
    locate,

    /** Runs the match ahead with the input now held, and returns the state after. */
    advance: (ticks: number) =>
      page.evaluate((count) => {
        canyonBumpers.advance(count);
        return canyonBumpers.state();
      }, ticks),

    untilScreen: (screen: string) => until((name) => canyonBumpers.state().screen === name, screen),

    untilText: (words: string) =>
      until((text) => canyonBumpers.texts().join(' ').includes(text), words),

    skipCountdown: () =>
      until((ticks) => {
        while (canyonBumpers.state().screen === 'countdown') canyonBumpers.advance(ticks);
        return canyonBumpers.state().screen === 'playing';
      }, COUNTDOWN_STEP_TICKS),

    /** Waits until an upright phone is offered Ready. */
    async enterVr() {
      await fingers.tap('vr');
      await until(() => 'ready' in canyonBumpers.gazeControls());
      await opened.frames();
    },

    /** Tells the page that its tab is hidden or shown, which headless Chromium never does. */
    setHidden: (hidden: boolean) =>
      page.evaluate((value) => {
        Object.defineProperties(document, {
          hidden: { value, configurable: true },
          visibilityState: { value: value ? 'hidden' : 'visible', configurable: true },
        });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),

    async reload() {
      await page.reload();
      await ready();
    },
  };
}
