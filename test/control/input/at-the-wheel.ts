import type { Settings } from '../../../src/control/formats/saves/settings';
import type { PadState } from '../../../src/control/input/gamepads';
import { headlessGame } from '../menus/headless-game';

export const IDLE = { throttle: 0, steer: 0, boost: false };

/** The standard layout's buttons, in its order. */
const BUTTONS = [
  ...['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'],
  ...['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'],
];

/** A gamepad with these buttons down, and its left stick at `stickAcross` and `stickDown`. */
export function pad(levels: Record<string, number> = {}, mapping = 'standard'): PadState {
  return {
    index: 0,
    id: 'Stand-in',
    mapping,
    axes: [levels.stickAcross ?? 0, levels.stickDown ?? 0, 0, 0],
    buttons: BUTTONS.map((name) => ({ value: levels[name] ?? 0 })),
  };
}

/** Practice, just after the countdown. */
export async function atTheWheel(settings?: Partial<Settings>) {
  const visit = await headlessGame({ query: 'play=1&bots=0', settings });
  visit.skipCountdown();
  return visit;
}
