import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { flagpole, lamp, lens, roundel } from '../fittings';
import type { Objects } from '../parts';
import { shell } from '../shell';
import { bothSides, loft, place, type Face } from '../surfaces';

/** A swept blade standing on the origin, with a pale tip. Each section is [y, front, back, width]. */
function fin(sections: number[][]): Face[] {
  const rows = sections.map(([y, front, back, width]) => {
    const [shoulder, hip] = [0.25, 0.8].map((share) => front + (back - front) * share);
    return [
      new Vector3(0, y, front),
      new Vector3(width, y, shoulder),
      new Vector3(width * 0.7, y, hip),
      new Vector3(0, y, back),
      new Vector3(-width * 0.7, y, hip),
      new Vector3(-width, y, shoulder),
    ];
  });
  return loft(rows, (row) => (row < sections.length - 3 ? 'paint' : 'stripe'));
}

/** A rocket: a needle nose, two tall fins and a nozzle. */
export function dart(): Objects {
  const tub = shell({
    ribs: [
      { foot: [0, 1.19], rim: [0, 0.75, 0.36] },
      { foot: [0.15, 1.08], rim: [0.13, 0.74, 0.34] },
      { foot: [0.38, 0.68], rim: [0.29, 0.7, 0.24] },
      { foot: [0.58, 0.16], rim: [0.4, 0.66, 0.02] },
      { foot: [0.68, -0.34], rim: [0.43, 0.66, -0.28] },
      { foot: [0.6, -0.76], rim: [0.38, 0.72, -0.54] },
      { foot: [0.32, -0.98], rim: [0.22, 0.8, -0.66] },
      { foot: [0, -1.03], rim: [0, 0.84, -0.68] },
    ],
    roundness: 1.12,
    livery: (band, column) => (column === 1 || (band === 1 && column > 5) ? 'stripe' : 'paint'),
  });
  const tailFin = fin([
    [0, 0.5, -0.26, 0.09],
    [0.28, 0.1, -0.33, 0.065],
    [0.54, -0.16, -0.44, 0.045],
    [0.72, -0.32, -0.52, 0.03],
    [0.76, -0.42, -0.53, 0],
  ]);
  const canard = fin([
    [0, 0.3, -0.16, 0.05],
    [0.24, 0.04, -0.2, 0.04],
    [0.4, -0.12, -0.26, 0.028],
    [0.44, -0.21, -0.28, 0],
  ]);
  const side = [
    ...place(tailFin, { at: [0.4, 0.5, -0.58], turn: [0, 0, -10], scale: [1, 1.25, 0.88] }),
    ...place(canard, { at: [0.2, 0.43, 0.76], turn: [0, 0, -80] }),
    ...lens([0.065, 0.055, 0.17], 'headlight', { at: [0.215, 0.53, 0.8], turn: [16, -24, 0] }),
    ...lamp(0.135, 'tail-light', { at: [0.3, 0.53, -1.03], turn: [0, 180, 0] }),
  ];
  const numbers = [
    ...roundel(tub, { from: [0, 2, 1], to: [0, 0.7, 0.61], up: [0, 0, -1], radius: 0.19 }),
    ...roundel(tub, { from: [0, 1.5, -2], to: [0, 0.66, -0.9], up: [0, 1, 0], radius: 0.15 }),
  ];
  return { body: [...tub, ...bothSides(side), ...numbers], ...flagpole(-0.72) };
}
