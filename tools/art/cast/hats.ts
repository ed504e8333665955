// Each hat's origin goes on the crown of a head, so its band hangs a little below that.
import type { HatId } from '../../../src/control/session/looks';
import { bothSides, place, type Face, type Profile } from '../cars/surfaces';
import type { Clay, Knot } from './clay';

/** A rotor spins. */
type Hat = { hat: Face[]; rotor?: Face[] };

const DOME: Profile = [
  [0.42, -0.16],
  [0.41, -0.02],
  [0.28, 0.22],
  [0, 0.32],
];

function party(clay: Clay): Hat {
  const cone: Profile = [0, 1, 2, 3, 4, 5].map((band) => [0.38 - 0.07 * band, 0.2 * band - 0.12]);
  const faces = [
    ...clay.turned(cone, 10, (band) => (band % 2 === 0 ? 'magenta' : 'yellow')),
    ...clay.lump([0.16, 0.16, 0.16], [0, 0.96, 0], 'white'),
  ];
  return { hat: place(faces, { turn: [0, 0, 9] }) };
}

function sombrero(clay: Clay): Hat {
  const profile: Profile = [
    [0, -0.08],
    [0.92, 0.02],
    [0.86, 0.1],
    [0.7, 0.04],
    [0.33, 0.02],
    [0.29, 0.18],
    [0.18, 0.54],
    [0, 0.62],
  ];
  const bands = ['tan', 'red', 'green', 'yellow', 'red', 'yellow', 'yellow'];
  const faces = clay.turned(profile, 14, (band) => bands[band]);
  // Pushed back, so that a high camera still sees the face.
  return { hat: place(faces, { at: [0, 0, -0.1], turn: [-20, 0, 0] }) };
}

function propeller(clay: Clay): Hat {
  const panels = ['red', 'yellow', 'blue', 'green'];
  const shaft: Knot[] = [
    [0, 0.28, 0, 0.05],
    [0, 0.64, 0, 0.04],
  ];
  const blade = (side: number, material: string): Face[] =>
    clay.lump([0.4, 0.04, 0.15], [0.4 * side, 0.6, 0], material, {
      turn: [24 * side, 0, 0],
      sides: 6,
    });
  return {
    hat: [
      ...clay.turned(DOME, 12, (_, side) => panels[Math.floor(side / 3)]),
      ...clay.lump([0.32, 0.04, 0.3], [0, -0.06, 0.44], 'blue', { sides: 6, roundness: 0.7 }),
      ...clay.limb(shaft, 4, 'steel'),
    ],
    rotor: [...blade(1, 'red'), ...blade(-1, 'yellow')],
  };
}

function viking(clay: Clay): Hat {
  const horn: Knot[] = [
    [0.28, 0.08, 0, 0.16],
    [0.58, 0.2, 0, 0.15],
    [0.72, 0.5, 0, 0.1],
    [0.58, 0.86, 0, 0],
  ];
  return {
    hat: [
      ...clay.turned(DOME, 12, (band) => (band === 0 ? 'gold' : 'steel')),
      ...bothSides(clay.limb(horn, 6, (row) => (row < 2 ? 'cream' : 'red'))),
    ],
  };
}

/** A ringmaster's. */
function topper(clay: Clay): Hat {
  const brim: Profile = [
    [0, -0.1],
    [0.56, -0.04],
    [0.3, -0.02],
  ];
  const stack: Profile = [
    [0.31, -0.04],
    [0.32, 0.2],
    [0.4, 0.8],
  ];
  const lid: Profile = [
    [0.4, 0.8],
    [0, 0.82],
  ];
  const faces = [
    ...clay.turned(brim, 14, 'red'),
    ...clay.turned(stack, 14, (band) => (band === 0 ? 'gold' : 'red')),
    ...clay.turned(lid, 14, 'red'),
    ...clay.lump([0.12, 0.12, 0.04], [0, 0.1, 0.32], 'blue', { sides: 6 }),
  ];
  return { hat: place(faces, { turn: [-8, 0, -8] }) };
}

function duck(clay: Clay): Hat {
  return {
    hat: [
      ...clay.lump([0.37, 0.27, 0.46], [0, 0.14, -0.04], 'yellow'),
      ...clay.leaf(0.2, 0.4, 'yellow', { at: [0, 0.18, -0.32], turn: [-42, 0, 0] }),
      ...clay.lump([0.26, 0.26, 0.26], [0, 0.56, 0.2], 'yellow'),
      ...clay.lump([0.17, 0.07, 0.19], [0, 0.5, 0.46], 'red', { sides: 6 }),
      ...bothSides(clay.lump([0.05, 0.07, 0.05], [0.13, 0.64, 0.39], 'pupil', { sides: 4 })),
    ],
  };
}

export const HATS: Record<HatId, (clay: Clay) => Hat> = {
  party,
  sombrero,
  propeller,
  viking,
  topper,
  duck,
};
