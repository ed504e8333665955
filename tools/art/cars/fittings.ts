/** Parts that several bodies wear. */
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Objects } from './parts';
import { ball, lathe, loft, place, sticker, tube, twoFaced } from './surfaces';
import type { Face, Placement, Profile, Sticker, Triple } from './surfaces';

/** A round lamp in a chrome bezel, shining along +z before it is placed. */
export function lamp(radius: number, glass: string, placement: Placement, sides = 10): Face[] {
  const profile: Profile = [
    [0.75, -1.3],
    [1.05, 0],
    [0.8, 0.18],
    [0, 0.45],
  ];
  const unit = lathe(profile, sides, (row) => (row < 2 ? 'chrome' : glass));
  return place(place(unit, { turn: [90, 0, 0], scale: [radius, radius, radius] }), placement);
}

/** A small lens with no bezel. */
export function lens(radii: Triple, glass: string, placement: Placement): Face[] {
  return place(ball(radii, 6, glass), placement);
}

/** The roundel on which the game prints the car's number. */
export function roundel(target: Face[], aim: Omit<Sticker, 'material' | 'sides'>): Face[] {
  return sticker(target, { ...aim, material: 'number', sides: 16 });
}

const POLE_TOP = 2.16;
const PENNANT = { length: 0.95, height: 0.52, panels: 7 };

/** The pole, standing on the centre line at `z`, and the pennant that flies from it. */
export function flagpole(z: number): Objects {
  const heights = [0.36, 1, 1.55, POLE_TOP];
  const pole = tube(
    heights.map((y) => [0, y, z]),
    [0.032, 0.028, 0.023, 0.018],
    4,
    'chrome',
  );
  const finial = place(ball([0.055, 0.055, 0.055], 4, 'trim'), { at: [0, POLE_TOP + 0.03, z] });
  const middle = POLE_TOP - 0.04 - PENNANT.height / 2;
  const rows = [-0.5, 0.5].map((side) =>
    Array.from({ length: PENNANT.panels + 1 }, (_, panel) => {
      const along = panel / PENNANT.panels;
      const y = middle + side * PENNANT.height * (1 - along);
      return new Vector3(0, y, z - along * PENNANT.length);
    }),
  );
  const cloth = loft(rows, (_, panel) => (panel === 2 ? 'trim' : 'paint'), 'open');
  return { pole: [...pole, ...finial], pennant: twoFaced(cloth) };
}
