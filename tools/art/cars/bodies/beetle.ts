import { flagpole, lamp, lens, roundel } from '../fittings';
import type { Objects } from '../parts';
import { shell } from '../shell';
import { ball, bothSides, place, sticker, tube, type Triple } from '../surfaces';

/** Where each spot is thrown from, toward the middle of the car, and its radius. */
const SPOTS: [Triple, number][] = [
  [[2, 1.05, 0.55], 0.125],
  [[2, 1.15, -0.75], 0.15],
  [[1.3, 1.35, -2], 0.125],
];

/** A ladybird: one spotted dome, with goggling lamps and feelers. */
export function beetle(): Objects {
  const tub = shell({
    ribs: [
      { foot: [0, 1.06], rim: [0, 0.83, 0.35] },
      { foot: [0.3, 1], rim: [0.16, 0.83, 0.32] },
      { foot: [0.58, 0.75], rim: [0.3, 0.84, 0.2] },
      { foot: [0.73, 0.28], rim: [0.38, 0.86, 0] },
      { foot: [0.74, -0.28], rim: [0.4, 0.91, -0.26] },
      { foot: [0.62, -0.76], rim: [0.35, 0.96, -0.5] },
      { foot: [0.34, -1.04], rim: [0.2, 0.99, -0.63] },
      { foot: [0, -1.12], rim: [0, 1, -0.66] },
    ],
    roundness: 0.95,
    livery: () => 'paint',
  });
  const spots = SPOTS.flatMap(([from, radius]) =>
    sticker(tub, { material: 'visor', from, to: [0, 0.42, 0], up: [0, 1, 0], radius, sides: 9 }),
  );
  const feeler = tube(
    [
      [0.36, 0.76, 0.6],
      [0.45, 1.02, 0.64],
      [0.6, 1.14, 0.78],
    ],
    0.018,
    3,
    'grip',
  );
  const side = [
    ...spots,
    ...feeler,
    ...place(ball([0.07, 0.07, 0.07], 6, 'paint'), { at: [0.6, 1.14, 0.78] }),
    ...lamp(0.185, 'headlight', { at: [0.35, 0.72, 0.82], turn: [-12, 12, 0] }, 11),
    ...lens([0.07, 0.07, 0.05], 'tail-light', { at: [0.33, 0.47, -1.03], turn: [0, -25, 0] }),
  ];
  const numbers = [
    ...roundel(tub, { from: [0, 1.6, 2], to: [0, 0.64, 0.88], up: [0, 1, 0], radius: 0.16 }),
    ...roundel(tub, { from: [0, 1.2, -2], to: [0, 0.68, -1], up: [0, 1, 0], radius: 0.21 }),
  ];
  return { body: [...tub, ...bothSides(side), ...numbers], ...flagpole(-0.76) };
}
