import type { Game } from './game';

/** The standard layout's buttons, in its order. */
const BUTTONS = [
  ...['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'],
  ...['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'],
];

/** Chromium cannot emulate a gamepad, so these take the place of `navigator.getGamepads`. */
export function standInGamepads({ page, frames }: Game) {
  const slots: (object | null)[] = [];

  async function show() {
    const pads = Array.from(slots, (slot) => slot ?? null);
    await page.evaluate((now) => void (navigator.getGamepads = now.slice.bind(now)), pads);
    await frames(2);
  }

  function hold(index: number, button?: string) {
    const buttons = BUTTONS.map((name) => ({ value: Number(name === button) }));
    slots[index] = { index, id: 'Stand-in', mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    return show();
  }

  return {
    /** With no button, it only plugs the gamepad in. */
    hold,
    unplug: (index: number) => ((slots[index] = null), show()),
    async click(index: number, ...buttons: string[]) {
      for (const button of buttons) {
        await hold(index, button);
        await hold(index);
      }
    },
  };
}
