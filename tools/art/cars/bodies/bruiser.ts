import { flagpole, lamp, lens, roundel } from '../fittings';
import type { Objects } from '../parts';
import { shell } from '../shell';
import { bothSides, tube } from '../surfaces';

/** A little truck: square shoulders, a bull bar, a roll hoop and two exhaust stacks. */
export function bruiser(): Objects {
  const tub = shell({
    ribs: [
      { foot: [0, 0.95], rim: [0, 0.82, 0.36] },
      { foot: [0.38, 0.94], rim: [0.25, 0.82, 0.36] },
      { foot: [0.6, 0.82], rim: [0.41, 0.82, 0.29] },
      { foot: [0.67, 0.4], rim: [0.46, 0.79, 0.06] },
      { foot: [0.67, -0.4], rim: [0.46, 0.8, -0.36] },
      { foot: [0.6, -0.84], rim: [0.41, 0.9, -0.59] },
      { foot: [0.38, -0.97], rim: [0.25, 0.92, -0.66] },
      { foot: [0, -0.99], rim: [0, 0.92, -0.66] },
    ],
    roundness: 0.42,
    livery: (band, column) => {
      if (band === 0 && column < 2) return 'lining';
      return column === 2 && band > 0 ? 'stripe' : 'paint';
    },
  });
  const bullBar = tube(
    [
      [0, 0.5, 1.12],
      [0.34, 0.5, 1.07],
      [0.6, 0.5, 0.88],
      [0.64, 0.48, 0.6],
    ],
    0.058,
    6,
    'chrome',
  );
  const tusk = tube(
    [
      [0.2, 0.32, 1.07],
      [0.2, 0.68, 1.11],
      [0.2, 0.79, 1.01],
      [0.2, 0.77, 0.8],
    ],
    0.048,
    5,
    'chrome',
  );
  const hoop = tube(
    [
      [0.54, 0.76, -0.52],
      [0.5, 1.4, -0.62],
      [0.36, 1.58, -0.65],
      [0, 1.6, -0.65],
    ],
    0.068,
    6,
    (row) => (row === 1 ? 'stripe' : 'paint'),
  );
  const stack = tube(
    [
      [0.42, 0.8, -0.8],
      [0.42, 1.2, -0.82],
      [0.45, 1.34, -0.94],
      [0.445, 1.32, -0.92],
    ],
    [0.075, 0.075, 0.09, 0],
    6,
    (row) => (row < 2 ? 'chrome' : 'rubber'),
  );
  const lamps = [
    ...lamp(0.115, 'headlight', { at: [0.42, 0.675, 0.92], turn: [0, 10, 0] }, 8),
    ...lens([0.12, 0.06, 0.04], 'tail-light', { at: [0.41, 0.56, -0.945], turn: [0, -16, 0] }),
  ];
  const numbers = [
    ...roundel(tub, { from: [0, 2, 0.7], to: [0, 0.8, 0.61], up: [0, 0, -1], radius: 0.21 }),
    ...roundel(tub, { from: [0, 0.7, -2], to: [0, 0.61, -1], up: [0, 1, 0], radius: 0.2 }),
  ];
  const side = [...bullBar, ...tusk, ...hoop, ...stack, ...lamps];
  return { body: [...tub, ...bothSides(side), ...numbers], ...flagpole(-0.8) };
}
