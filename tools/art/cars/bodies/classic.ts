import { flagpole, lamp, lens, roundel } from '../fittings';
import type { Objects } from '../parts';
import { shell } from '../shell';
import { ball, bothSides, place } from '../surfaces';

/** The fairground's own: a shoe with a round toe, low sides and a high heel. */
export function classic(): Objects {
  const tub = shell({
    ribs: [
      { foot: [0, 1.08], rim: [0, 0.8, 0.36] },
      { foot: [0.24, 1.04], rim: [0.17, 0.79, 0.35] },
      { foot: [0.53, 0.83], rim: [0.35, 0.74, 0.28] },
      { foot: [0.68, 0.36], rim: [0.47, 0.63, 0.06] },
      { foot: [0.68, -0.26], rim: [0.49, 0.66, -0.24] },
      { foot: [0.59, -0.74], rim: [0.44, 0.92, -0.52] },
      { foot: [0.33, -1], rim: [0.25, 1.05, -0.66] },
      { foot: [0, -1.08], rim: [0, 1.08, -0.69] },
    ],
    roundness: 0.82,
    livery: (band, column) => (column === 0 || (band === 0 && column > 4) ? 'stripe' : 'paint'),
  });
  const grille = [0.43, 0.5].flatMap((y, bar) =>
    place(ball([0.25 - bar * 0.04, 0.026, 0.075], 8, 'chrome', 0.6), {
      at: [0, y, 1.025 - bar * 0.02],
    }),
  );
  const lamps = [
    ...lamp(0.135, 'headlight', { at: [0.39, 0.6, 0.89], turn: [-8, 14, 0] }, 14),
    ...lens([0.1, 0.06, 0.05], 'tail-light', { at: [0.41, 0.56, -0.92], turn: [0, -38, 0] }),
  ];
  const numbers = [
    ...roundel(tub, { from: [0, 2, 1.2], to: [0, 0.75, 0.67], up: [0, 0, -1], radius: 0.23 }),
    ...roundel(tub, { from: [0, 1, -2], to: [0, 0.68, -1], up: [0, 1, 0], radius: 0.22 }),
  ];
  return { body: [...tub, ...grille, ...bothSides(lamps), ...numbers], ...flagpole(-0.8) };
}
