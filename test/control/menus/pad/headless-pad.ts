import { readPadLink } from '../../../../src/control/formats/links/pad-link';
import { Fingers } from '../../../../src/control/input/fingers';
import type { Target } from '../../../../src/control/input/targets';
import { describePad } from '../../../../src/control/menus/pad/describe-pad';
import { Pad, type PadPorts } from '../../../../src/control/menus/pad/pad';
import { FakeDevice } from '../fake-ports';
import { settle } from '../headless-game';

const NAMES = ['stick', 'boost', 'left', 'right', 'forward', 'back'];
const SIZE = 200;
const TARGETS = NAMES.map((name, at) => ({
  kind: name === 'stick' ? 'field' : 'pedal',
  name,
  box: { x: 2 * SIZE * at, y: 0, width: SIZE, height: SIZE },
})) as Target[];

/** The real pad and its fingers, on a phone that exists only in memory. */
export function headlessPad(query: string, ports: Partial<PadPorts>, device = new FakeDevice()) {
  const buzzes: number[] = [];
  const fingers = new Fingers({ targets: () => TARGETS, mayTap: () => true });
  const own = { buzz: (strength) => buzzes.push(strength), openGame() {} };
  const pad = new Pad({ ...device.ports(), ...own, ...ports }, readPadLink(query), fingers);
  const face = () => describePad(pad);
  let lastFinger = 0;
  void pad.begin();

  function buttons() {
    const { sheet, dashboard } = face();
    if (dashboard) return [...dashboard.actions, dashboard.menu];
    return [...sheet.actions, ...sheet.groups.flatMap((group) => group.buttons)];
  }

  return {
    pad,
    device,
    buzzes,
    face,
    buttons,
    screen: () => face().sheet?.name ?? 'pad',
    frame: () => pad.run(),
    car: () => pad.client.value.car,

    async press(...names: string[]) {
      for (const name of names) {
        buttons()
          .find((button) => button.name === name)
          .act();
        await settle();
      }
    },

    /** Puts a finger down, and drags it so far right and up. */
    touch(name: string, right = 0, up = 0) {
      const id = ++lastFinger;
      const x = 2 * SIZE * NAMES.indexOf(name) + SIZE / 2;
      fingers.down(id, x, SIZE / 2);
      fingers.move(id, x + right, SIZE / 2 - up);
      pad.run();
      return { lift: () => (fingers.cancel(id), pad.run()) };
    },
  };
}
