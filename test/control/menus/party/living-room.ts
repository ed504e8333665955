import type { PadState } from '../../../../src/control/input/gamepads';
import { pad } from '../../input/at-the-wheel';
import { headlessGame, settle, type HeadlessGame, type HeadlessOptions } from '../headless-game';

export const TELEVISION = { x: 0, y: 0, width: 983, height: 553 };

/** Stand-in gamepads for a game, which a test plugs in, holds and pulls out by index. */
export function gamepadsOf({ controls }: Pick<HeadlessGame, 'controls'>) {
  const plugged = new Map<number, PadState>();
  const poll = () => controls.gamepads.poll([...plugged.values()]);

  function hold(index: number, levels = {}, id = plugged.get(index)?.id ?? 'Stand-in') {
    plugged.set(index, { ...pad(levels), index, id });
    poll();
  }

  return {
    hold,
    plug: (index: number, make = 'Stand-in') => hold(index, {}, make),
    unplug(...indices: number[]) {
      for (const index of indices) plugged.delete(index);
      poll();
    },
    async click(index: number, ...buttons: string[]) {
      for (const button of buttons) {
        hold(index, { [button]: 1 });
        hold(index);
        await settle();
      }
    },
  };
}

/** The screen where people join, with so many gamepads seated and ready. */
export async function livingRoom(gamepads = 0, options: HeadlessOptions = {}) {
  const visit = await headlessGame({ window: TELEVISION, ...options });
  const pads = gamepadsOf(visit);
  await visit.press('friends', 'couch');
  for (let index = 0; index < gamepads; index++) await pads.click(index, 'a', 'a');
  return {
    ...visit,
    ...pads,
    people: () => visit.game.services.couch.people,
    drivers: () => visit.game.services.matches.session.seats.map(({ driver }) => driver),
    /** The local cars that a device is asking something of. */
    driven: () => visit.game.localCars.filter((car) => visit.command(car).steer !== 0),
    async start() {
      await visit.press('start');
      visit.skipCountdown();
    },
  };
}
