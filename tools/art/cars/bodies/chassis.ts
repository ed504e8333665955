import { TRAY_HEIGHT } from '../../../../src/view/cars/car-space';
import { flagpole, lamp, lens, roundel } from '../fittings';
import type { Objects } from '../parts';
import { capsuleRow, lidRows } from '../skirt';
import { ball, bothSides, loft, place } from '../surfaces';

/** A painted tray with lamps, a number plate and a pole: all the rest is the player's model. */
export function chassis(): Objects {
  const wall = [
    capsuleRow(0.69, 0.34),
    capsuleRow(0.69, TRAY_HEIGHT - 0.01),
    capsuleRow(0.65, TRAY_HEIGHT + 0.03),
    capsuleRow(0.6, TRAY_HEIGHT),
  ];
  const tray = [
    ...loft(wall, (row) => (row < 2 ? 'paint' : 'trim')),
    ...loft(lidRows(wall[3]), 'paint', 'open'),
  ];
  const lamps = [
    ...lamp(0.1, 'headlight', { at: [0.36, 0.45, 1.04], turn: [0, 12, 0] }),
    ...lens([0.1, 0.05, 0.05], 'tail-light', { at: [0.38, 0.42, -0.98], turn: [0, -32, 0] }),
  ];
  const plate = place(ball([0.22, 0.22, 0.04], 12, 'paint'), { at: [0, 0.6, -1.11] });
  const number = roundel(plate, {
    from: [0, 0.6, -2],
    to: [0, 0.6, -1],
    up: [0, 1, 0],
    radius: 0.18,
  });
  return { body: [...tray, ...bothSides(lamps), ...plate, ...number], ...flagpole(-1.05) };
}
