import { Game } from '../../../src/control/menus/game';
import { readLaunch } from '../../../src/control/formats/links/launch';
import type { Ports } from '../../../src/control/menus/ports';
import { Controls, type Display } from '../../../src/control/input/controls';
import type { Settings } from '../../../src/control/formats/saves/settings';
import { layOutFlat } from '../../../src/view/gui/layout/flat';
import { FakeDevice } from './fake-ports';

const PHONE = { x: 0, y: 0, width: 915, height: 412 };
const MOST_PAGES = 5;
const MOST_MATCH_TICKS = 60_000;

export interface HeadlessOptions {
  /** What follows the `?`. Without a `seed`, the fixed date gives one. */
  query?: string;
  /** In place of the device's own. */
  ports?: Partial<Ports>;
  /** Pass an earlier game's, for a second visit. */
  device?: FakeDevice;
  settings?: Partial<Settings>;
  window?: typeof PHONE;
  /** The panel that a player in VR looks at. */
  panel?: Display['panel'];
}

export type HeadlessGame = Awaited<ReturnType<typeof headlessGame>>;

/** Lets everything that waits on a fake port run to its end. */
export const settle = () => new Promise(setImmediate);

/** Holds up every call of a port until `open()`, as a slow network or disk does. */
export function gate() {
  const waiting: (() => void)[] = [];
  return {
    wait: () => new Promise<void>((resolve) => waiting.push(resolve)),
    async open() {
      for (const resolve of waiting.splice(0)) resolve();
      await settle();
    },
  };
}

/** The real game, controls and flat layout, on a phone that exists only in memory. */
export async function headlessGame(options: HeadlessOptions = {}) {
  const { query = '', device = new FakeDevice(), panel = () => undefined } = options;
  const game = new Game({ ...device.ports(), ...options.ports }, readLaunch(query));
  if (options.settings) game.services.profile.change(options.settings);

  const layout = () =>
    layOutFlat(game.screen, {
      whole: options.window ?? PHONE,
      safe: options.window ?? PHONE,
      pager: game.present().pager,
      pedals: game.settings,
      notices: [],
    }).layout;
  const swipes: [across: number, down: number][] = [];
  const { viewpoint } = device;
  const controls = new Controls(game, {
    flatTargets: () => layout().targets,
    panel,
    viewpoint: () => viewpoint,
    swipe: (across, down) => void swipes.push([across, down]),
  });
  await game.begin();

  const screen = () => game.screen.name;
  const names = () => layout().targets.map(({ name }) => name);
  let lastFinger = 0;

  /** The middle of a control, or another `share` of the way across it. */
  function locate(name: string, share = 0.5) {
    const box = layout().targets.find((target) => target.name === name)?.box;
    if (!box) throw new Error(`No "${name}" on ${screen()}, which has: ${names().join(', ')}`);
    return { x: box.x + box.width * share, y: box.y + box.height / 2 };
  }

  /** Puts one more finger down, and returns it. */
  function touch(where: string | { x: number; y: number }) {
    const id = ++lastFinger;
    const pointOf = (to: typeof where) => (typeof to === 'string' ? locate(to) : to);
    const fingers = () => (controls.expectInput(), controls.fingers);
    const { x, y } = pointOf(where);
    fingers().down(id, x, y);
    return {
      slideTo: (to: typeof where) => fingers().move(id, pointOf(to).x, pointOf(to).y),
      lift: () => fingers().up(id),
      cancel: () => fingers().cancel(id),
    };
  }

  function keyDown(code: string, { repeat = false, shiftKey = false } = {}) {
    controls.expectInput();
    controls.keyboard.down({ code, repeat, shiftKey });
  }

  function keyUp(code: string) {
    controls.expectInput();
    controls.keyboard.up(code);
  }

  const advance = (ticks: number) => game.advance(ticks, controls.hands);

  function advanceUntil(isDone: () => boolean) {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > MOST_MATCH_TICKS) throw new Error(`Still on ${screen()}, never: ${isDone}`);
      advance(1);
    }
  }

  /** Puts cars past the edge whenever they are on the deck, and cuts a brawl short, until `isDone`. */
  function throwOff(isThrown: (id: number) => boolean, isDone: () => boolean) {
    advanceUntil(() => {
      const { state } = game.services.matches.session;
      const { stage, cars, arena, setup } = state;
      if (setup.mode === 'brawl' && cars.some(({ falls }) => falls > 0)) state.clockTicks = 0;
      for (const car of cars.filter(({ phase }) => stage === 'playing' && phase === 'driving')) {
        if (isThrown(car.id)) car.x = 2 * arena.fullRadius;
      }
      return isDone();
    });
  }
  const isOnResults = () => screen() === 'results';

  return {
    game,
    controls,
    device,
    swipes,
    /** The camera, which a test may move. */
    viewpoint,
    screen,
    names,
    locate,
    touch,
    keyDown,
    keyUp,
    advance,
    advanceUntil,
    layout,
    /** All the words on the screen, as one line. */
    text: () => layout().texts.join(' | '),
    notices: () => game.present().notices,
    state: () => game.services.matches.session.state,
    /** What the devices ask of the car for one tick. */
    command: (car = 0) => ({ ...controls.hands(car, game.services.matches.session.state) }),
    skipCountdown: () => advanceUntil(() => screen() !== 'countdown'),
    playToResults: () => advanceUntil(isOnResults),
    throwOff,
    /** These settle a match quickly, however well the bots drive. */
    win: () => throwOff((id) => !game.localCars.includes(id), isOnResults),
    lose: () => throwOff((id) => game.localCars.includes(id), isOnResults),

    /** Taps each control in turn, on whichever page it is, and waits for what it sets off. */
    async press(...controlNames: string[]) {
      for (const name of controlNames) {
        for (let turns = 0; turns < MOST_PAGES && !names().includes(name); turns++) {
          layout()
            .targets.find((target) => target.name === 'next-page')
            ?.act();
        }
        // No one finds the next button as fast as a double tap.
        controls.doubleTap.run(1);
        touch(name).lift();
        await settle();
      }
    },

    /** Presses and lets go of each key in turn. */
    async type(...codes: string[]) {
      for (const code of codes) {
        keyDown(code);
        keyUp(code);
        await settle();
      }
    },

    /** One turn of the frame loop. */
    frame(seconds = 1 / 60) {
      controls.run(seconds);
      game.run(seconds, controls.hands);
    },
  };
}
