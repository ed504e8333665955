import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Objects } from './parts';
import { ball, loft, place, type Triple } from './surfaces';

/** The footprint is the physics' capsule: two half circles, this far ahead of and behind the middle. */
const HALF_LENGTH = 0.4;
const STEPS_PER_END = 9;
const WHEELS: Triple[] = [
  [0, 0.03, 0.6],
  [-0.38, 0.03, -0.45],
  [0.38, 0.03, -0.45],
];

/** A row of the capsule, in the order that `loft` wants. */
export function capsuleRow(radius: number, y: number): Vector3[] {
  return [1, -1].flatMap((end) =>
    Array.from({ length: STEPS_PER_END + 1 }, (_, step) => {
      const angle = Math.PI * (step / STEPS_PER_END - 0.5);
      const [x, z] = [radius * Math.sin(angle), radius * Math.cos(angle) + HALF_LENGTH];
      return new Vector3(end * x, y, end * z);
    }),
  );
}

/** A flat lid over a row: its two sides are joined across the centre line. */
export function lidRows(row: Vector3[]): Vector3[][] {
  const half = row.length / 2;
  return [row.slice(0, half), row.slice(half).reverse()];
}

/** The fat rubber ring, its chrome strip, the floor pan and the underside. */
export function skirt(): Objects {
  const profile = [
    [0.67, 0.02],
    [0.775, 0.08],
    [0.8, 0.19],
    [0.77, 0.29],
    [0.705, 0.335],
  ];
  const rubber = profile.map(([radius, y]) => capsuleRow(radius, y));
  const strip = [capsuleRow(0.712, 0.328), capsuleRow(0.66, 0.372)];
  // They sink into the deck, and show only when the car is off it.
  const wheels = WHEELS.flatMap((at) => place(ball([0.11, 0.12, 0.22], 4, 'rubber', 0.7), { at }));
  return {
    skirt: [
      ...loft(lidRows(rubber[0]).reverse(), 'paint', 'open'),
      ...wheels,
      ...loft(rubber, 'rubber'),
      ...loft(strip, 'chrome'),
      ...loft(lidRows(strip[1]), 'lining', 'open'),
    ],
  };
}
