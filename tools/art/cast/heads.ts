// Each head stands on the origin, which is its neck, and faces +z.
import type { HeadId } from '../../../src/control/bots/roster';
import { around, bothSides, place, type Face, type Profile, type Triple } from '../cars/surfaces';
import type { Clay, Knot } from './clay';

/** Eyes stare and shut, a mouth gapes, ears flap, and a crest gives way to a hat. */
type Head = { skull: Face[] } & Partial<Record<'eyes' | 'mouth' | 'ears' | 'crest', Face[]>>;

const lined =
  (inside: string, outside: string) =>
  (row: number, side: number): string =>
    row < 2 && side % 4 === 0 ? inside : outside;

/** A person's, with a racing stripe from brow to nape. */
function helmet(clay: Clay): Head {
  const bands = [-90, -62, -36, -12, 12, 36, 62, 90].map((degrees): Profile[number] => {
    const angle = (degrees * Math.PI) / 180;
    return [0.47 * Math.cos(angle), 0.47 * Math.sin(angle)];
  });
  const dome = clay.turned(bands, 16, (band) => (band === 3 ? 'trim' : 'paint'));
  return {
    skull: [
      ...place(dome, { at: [0, 0.42, 0], turn: [0, 0, 90] }),
      ...clay.lump([0.39, 0.22, 0.3], [0, 0.43, 0.2], 'visor', { sides: 12, roundness: 0.75 }),
      ...bothSides(clay.lump([0.06, 0.15, 0.15], [0.45, 0.4, 0], 'trim', { sides: 6 })),
    ],
    eyes: bothSides(
      clay.eye(0.105, { at: [0.14, 0.44, 0.48], turn: [0, 10, 0], scale: [1, 1.2, 0.4] }),
    ),
  };
}

/** A tin robot, rusted on top: a box with an aerial. */
function rusty(clay: Clay): Head {
  const bolt: Knot[] = [
    [0.48, 0.5, 0, 0.17],
    [0.7, 0.5, 0, 0.15],
    [0.72, 0.5, 0, 0],
  ];
  const aerial: Knot[] = [
    [0, 0.88, 0, 0.09],
    [0, 1.02, 0, 0.035],
    [0, 1.5, 0, 0.04],
  ];
  const box = place(clay.lump([1, 1, 1], [0, 0, 0], 'coat-tin', { roundness: 0.25, sides: 12 }), {
    at: [0, 0.48, 0],
    scale: [0.52, 0.46, 0.44],
  });
  const cap = clay.lump([0.42, 0.08, 0.35], [0, 0.91, -0.02], 'rust', { roundness: 0.35 });
  return {
    skull: [...box, ...bothSides(clay.limb(bolt, 6, 'red')), ...cap],
    eyes: [
      ...clay.eye(0.2, { at: [0.23, 0.62, 0.43], scale: [1, 1, 0.5] }, 0.45, 'yellow'),
      ...clay.eye(0.15, { at: [-0.23, 0.6, 0.43], scale: [1, 1, 0.5] }, 0.45, 'yellow'),
      ...bothSides(clay.brow([0.23, 0.83, 0.47], 0.2, 0.03)),
    ],
    mouth: [
      ...clay.lump([0.36, 0.12, 0.08], [0, 0.25, 0.41], 'gape', { roundness: 0.3 }),
      ...[-0.2, 0, 0.2].flatMap((x) =>
        clay.lump([0.115, 0.115, 0.04], [x, 0.26, 0.49], 'white', { sides: 4, turn: [0, 0, 45] }),
      ),
    ],
    crest: [
      ...clay.limb(aerial, 4, 'steel'),
      ...clay.lump([0.17, 0.17, 0.17], [0, 1.58, 0], 'red'),
    ],
  };
}

/** All wool and horns. */
function bison(clay: Clay): Head {
  const horn: Knot[] = [
    [0.42, 0.66, 0, 0.17],
    [0.76, 0.68, 0.04, 0.16],
    [0.94, 0.9, 0.08, 0.11],
    [0.86, 1.24, 0.1, 0],
  ];
  const ring = [...around(6), 0].map((angle): Knot => [
    0.11 * Math.sin(angle),
    0.12 - 0.11 * Math.cos(angle),
    0.7,
    0.03,
  ]);
  return {
    skull: [
      ...clay.lump([0.6, 0.52, 0.5], [0, 0.46, -0.08], 'coat-wool', { sides: 12 }),
      ...clay.lump([0.42, 0.36, 0.34], [0, 0.46, 0.2], 'coat-hide'),
      ...clay.lump([0.44, 0.22, 0.38], [0, 0.84, 0.14], 'coat-wool', { roundness: 0.8 }),
      ...clay.lump([0.34, 0.2, 0.26], [0, 0.27, 0.46], 'tan', { sides: 10, roundness: 0.75 }),
      ...bothSides(clay.lump([0.06, 0.06, 0.04], [0.14, 0.33, 0.69], 'dark', { sides: 4 })),
      ...bothSides(clay.limb(horn, 6, 'cream')),
      ...clay.limb(ring, 3, 'gold'),
    ],
    eyes: bothSides([
      ...clay.eye(0.125, { at: [0.2, 0.58, 0.45], turn: [0, 8, 0] }),
      ...clay.brow([0.2, 0.69, 0.55], 0.17, 0.07),
    ]),
    mouth: clay.lump([0.24, 0.1, 0.2], [0, 0.1, 0.42], 'gape', { sides: 6 }),
  };
}

/** A roadrunner: a long beak under a fan of feathers. */
function zippy(clay: Clay): Head {
  const beak: Knot[] = [
    [0, 0.42, 0.25, 0.22],
    [0, 0.42, 0.6, 0.16],
    [0, 0.42, 1.12, 0],
  ];
  const jaw: Knot[] = [
    [0, 0.3, 0.22, 0.17],
    [0, 0.27, 0.52, 0.11],
    [0, 0.25, 0.86, 0],
  ];
  const feather = (roll: number): Face[] =>
    clay.leaf(0.15, 1.1 - Math.abs(roll) / 280, (row) => (row < 2 ? 'navy' : 'magenta'), {
      at: [0, 0.66, -0.1],
      turn: [-6, 0, roll],
    });
  return {
    skull: [
      ...clay.lump([0.41, 0.44, 0.42], [0, 0.44, 0], 'coat-down', { sides: 14 }),
      ...place(clay.limb(beak, 6, 'yellow'), { scale: [1.15, 0.7, 1], at: [0, 0.11, 0] }),
    ],
    eyes: bothSides(
      clay.eye(0.17, { at: [0.17, 0.62, 0.29], turn: [0, 14, 0], scale: [1, 1.25, 1] }, 0.45),
    ),
    mouth: place(clay.limb(jaw, 5, 'orange'), { scale: [1.15, 0.7, 1], at: [0, 0.07, 0] }),
    ears: [-64, -32, 32, 64].flatMap(feather),
    crest: feather(0),
  };
}

/** Two tall points, and a sly snout. */
function coyote(clay: Clay): Head {
  const snout: Knot[] = [
    [0, 0.3, 0.2, 0.27],
    [0, 0.3, 0.55, 0.18],
    [0, 0.34, 0.84, 0.09],
  ];
  return {
    skull: [
      ...clay.lump([0.46, 0.4, 0.42], [0, 0.42, 0], 'coat-pelt', { sides: 12 }),
      ...clay.limb(snout, 8, 'cream'),
      ...clay.lump([0.13, 0.11, 0.11], [0, 0.38, 0.86], 'pupil', { sides: 6 }),
      ...bothSides(clay.leaf(0.19, 0.52, 'cream', { at: [0.24, 0.34, 0.1], turn: [0, 12, -104] })),
    ],
    eyes: bothSides([
      ...clay.eye(0.14, { at: [0.19, 0.57, 0.31], turn: [0, 10, 0] }, 0.5, 'yellow'),
      ...clay.brow([0.19, 0.69, 0.41], 0.17, 0.06),
    ]),
    mouth: [
      ...clay.lump([0.19, 0.08, 0.3], [0, 0.16, 0.42], 'gape', { sides: 6 }),
      ...clay.lump([0.09, 0.15, 0.05], [0.12, 0.08, 0.62], 'pink', {
        sides: 6,
        turn: [-25, 0, 20],
      }),
    ],
    ears: bothSides([
      ...clay.leaf(0.23, 0.95, (row) => (row < 2 ? 'coat-pelt' : 'dark'), {
        at: [0.25, 0.62, -0.04],
        turn: [8, 0, -14],
      }),
      ...clay.leaf(0.12, 0.58, 'gape', { at: [0.27, 0.72, 0.06], turn: [8, 0, -14] }),
    ]),
  };
}

/** A pony under a twirling loop of rope. */
function lasso(clay: Clay): Head {
  const loop = [...around(12), 0].map((angle): Knot => [
    0.6 * Math.sin(angle),
    -0.42 * Math.cos(angle),
    0,
    0.075,
  ]);
  const rope = clay.limb(loop, 3, (row) => (row % 2 === 0 ? 'orange' : 'yellow'));
  return {
    skull: [
      ...clay.lump([0.37, 0.44, 0.38], [0, 0.46, 0], 'coat-roan', { sides: 12 }),
      ...clay.lump([0.31, 0.25, 0.38], [0, 0.27, 0.46], 'tan', { sides: 10, roundness: 0.85 }),
      ...bothSides(clay.lump([0.06, 0.06, 0.05], [0.13, 0.38, 0.77], 'dark', { sides: 4 })),
      ...clay.lump([0.2, 0.56, 0.4], [0, 0.5, -0.2], 'red', { sides: 6 }),
      ...clay.leaf(0.17, 0.44, 'red', { at: [0, 0.93, 0.02], turn: [108, 20, 0] }),
    ],
    eyes: bothSides(
      clay.eye(0.14, { at: [0.18, 0.62, 0.25], turn: [0, 14, 0], scale: [1, 1.2, 1] }, 0.62),
    ),
    mouth: [
      ...clay.lump([0.23, 0.09, 0.24], [0, 0.1, 0.52], 'gape', { sides: 6 }),
      ...clay.lump([0.16, 0.11, 0.05], [0, 0.1, 0.76], 'white', { sides: 6, roundness: 0.4 }),
    ],
    ears: bothSides(
      clay.leaf(0.12, 0.42, lined('pink', 'coat-roan'), { at: [0.24, 0.72, 0], turn: [0, 0, -48] }),
    ),
    crest: place(rope, { at: [0, 1.4, -0.12], turn: [4, 0, 0] }),
  };
}

/** Wide and flat, with eyes like periscopes. */
function gecko(clay: Clay): Head {
  const face = clay.lump([0.84, 0.29, 0.5], [0, 0.27, 0.1], 'coat-lime', { sides: 14 });
  const tongue: Knot[] = [
    [0.1, 0.18, 0.55, 0.08],
    [0.2, 0.12, 0.76, 0.1],
    [0.26, -0.04, 0.82, 0.1],
    [0.27, -0.12, 0.8, 0],
  ];
  return {
    skull: [
      ...face,
      ...bothSides(clay.lump([0.26, 0.32, 0.26], [0.33, 0.66, 0.1], 'coat-lime', { sides: 10 })),
      ...[-0.36, 0, 0.36].flatMap((x) =>
        clay.lump([0.12, 0.06, 0.1], [x, 0.44 - 0.1 * Math.abs(x), -0.24], 'orange', { sides: 5 }),
      ),
    ],
    eyes: bothSides(clay.eye(0.23, { at: [0.33, 0.7, 0.2], turn: [-8, 10, 0] }, 0.5)),
    mouth: [...clay.grin(face, 0.27, 0.62, 0.13, 0.06), ...clay.limb(tongue, 4, 'pink')],
  };
}

/** Two round ears, each as big as the face. */
function possum(clay: Clay): Head {
  const dish: Profile = [
    [0, -0.09],
    [0.41, -0.02],
    [0.31, 0.06],
    [0, 0.03],
  ];
  const snout: Knot[] = [
    [0, 0.38, 0.14, 0.36],
    [0, 0.32, 0.46, 0.2],
    [0, 0.3, 0.76, 0.06],
  ];
  const ear = clay.turned(dish, 12, (row) => (row < 2 ? 'dark' : 'pink'));
  return {
    skull: [
      ...clay.lump([0.44, 0.42, 0.42], [0, 0.4, -0.02], 'coat-ash', { sides: 12 }),
      ...clay.limb(snout, 8, 'white'),
      ...clay.lump([0.11, 0.1, 0.1], [0, 0.32, 0.78], 'magenta', { sides: 6 }),
    ],
    eyes: bothSides([
      ...clay.eye(0.15, { at: [0.18, 0.56, 0.33], turn: [0, 14, 0] }, 0.6),
      ...clay.brow([0.19, 0.75, 0.35], 0.13, -0.04),
    ]),
    mouth: [
      ...clay.lump([0.17, 0.07, 0.2], [0, 0.15, 0.42], 'gape', { sides: 6 }),
      ...bothSides(clay.leaf(0.04, 0.14, 'white', { at: [0.07, 0.22, 0.6], turn: [170, 0, 0] })),
    ],
    ears: bothSides(place(ear, { at: [0.6, 0.9, -0.02], turn: [92, 22, 0] })),
  };
}

/** A blue flame of heat haze, behind a bandit's mask. */
function mirage(clay: Clay): Head {
  const drop: Profile = [
    [0, -0.02],
    [0.36, 0.08],
    [0.52, 0.34],
    [0.5, 0.46],
    [0.4, 0.72],
    [0.26, 0.9],
    [0, 0.98],
  ];
  const curl: Knot[] = [
    [0, 0.76, 0, 0.35],
    [-0.1, 1.1, -0.02, 0.22],
    [0.06, 1.44, -0.04, 0.16],
    [0.4, 1.62, -0.04, 0.13],
    [0.66, 1.52, -0.04, 0.1],
    [0.6, 1.28, -0.04, 0],
  ];
  const lick: Knot[] = [
    [0.3, 0.42, -0.08, 0.2],
    [0.58, 0.62, -0.08, 0.15],
    [0.62, 0.84, -0.08, 0.09],
    [0.76, 0.98, -0.08, 0],
  ];
  const tipped =
    (from: number) =>
    (row: number): string =>
      row < from ? 'coat-haze' : 'magenta';
  const face = clay.turned(drop, 16, (row) => (row === 3 ? 'navy' : 'coat-haze'));
  return {
    skull: face,
    eyes: bothSides(
      clay.eye(
        0.15,
        { at: [0.19, 0.59, 0.41], turn: [-18, 22, 16], scale: [1.15, 0.7, 0.5] },
        0.45,
      ),
    ),
    mouth: clay.grin(face, 0.3, 0.3, 0.14, 0.1),
    ears: bothSides(clay.limb(lick, 5, tipped(1))),
    crest: clay.limb(curl, 8, tipped(2)),
  };
}

/** A small bald head on a crooked neck, out of a huge ruff. */
function buzzard(clay: Clay): Head {
  const neck: Knot[] = [
    [0, 0.1, 0, 0.17],
    [0, 0.55, -0.2, 0.11],
    [0, 1.05, -0.14, 0.11],
    [0, 1.3, 0.1, 0.14],
  ];
  const beak: Knot[] = [
    [0, 1.3, 0.34, 0.2],
    [0, 1.32, 0.7, 0.18],
    [0, 1.2, 0.9, 0.12],
    [0, 0.92, 0.88, 0],
  ];
  const tuft = (angle: number): Face[] =>
    clay.leaf(0.25, 0.68, (row) => (row < 1 ? 'white' : 'coat-wool'), {
      at: [0, 0.02, 0],
      scale: [1.05, 1.2, 1.5],
      turn: [74, (angle * 180) / Math.PI, 0],
    });
  return {
    skull: [
      ...around(7).flatMap(tuft),
      ...clay.limb(neck, 5, 'coat-ash'),
      ...clay.lump([0.35, 0.31, 0.34], [0, 1.36, 0.13], 'coat-bald', { sides: 12 }),
      ...clay.limb(beak, 6, (row) => (row < 1 ? 'yellow' : 'cream')),
    ],
    eyes: bothSides([
      ...clay.eye(0.135, { at: [0.19, 1.47, 0.34], turn: [0, 16, 0] }, 0.45),
      ...clay.brow([0.19, 1.57, 0.45], 0.17, 0.04),
    ]),
    mouth: clay.lump([0.13, 0.06, 0.2], [0, 1.15, 0.48], 'orange', { sides: 5 }),
  };
}

/** A flat wedge with fangs, and a rattle held high. */
function rattler(clay: Clay): Head {
  const spine: Knot[] = [
    [0, -0.05, 0, 0.24],
    [-0.16, 0.25, -0.14, 0.21],
    [-0.2, 0.66, -0.04, 0.22],
  ];
  const tail: Knot[] = [
    [0.1, 0.02, -0.12, 0.17],
    [0.58, 0.1, -0.06, 0.14],
    [0.76, 0.66, 0, 0.09],
  ];
  const beads: Profile = [0.08, 0.22, 0.1, 0.19, 0.08, 0.15, 0].map((radius, at) => [
    radius,
    0.14 * at,
  ]);
  const fork = (side: number): Knot[] => [
    [0, -0.1, 0.4, 0.05],
    [0, -0.14, 0.74, 0.045],
    [0.13 * side, -0.2, 0.96, 0],
  ];
  const raised = (faces: Face[]): Face[] => place(faces, { at: [-0.2, 0.74, 0.1] });
  const banded = (row: number): string => (row === 0 ? 'yellow' : 'coat-scale');
  return {
    skull: [
      ...clay.limb(spine, 6, banded),
      ...clay.limb(tail, 5, 'coat-scale'),
      ...raised([
        ...clay.lump([0.5, 0.24, 0.56], [0, 0, 0.06], 'coat-scale', { sides: 14, roundness: 1.15 }),
        ...clay.lump([0.15, 0.06, 0.22], [0, 0.2, -0.06], 'yellow', { sides: 4 }),
        ...bothSides(
          clay.leaf(0.06, 0.28, 'white', { at: [0.15, -0.04, 0.44], turn: [172, 0, 0] }),
        ),
      ]),
    ],
    eyes: raised(
      bothSides([
        ...clay.eye(0.15, { at: [0.22, 0.16, 0.26], turn: [0, 14, 0] }, 0.42, 'yellow'),
        ...clay.brow([0.22, 0.28, 0.35], 0.18, 0.07),
      ]),
    ),
    mouth: raised([-1, 1].flatMap((side) => clay.limb(fork(side), 3, 'red'))),
    ears: place(clay.turned(beads, 6, 'yellow'), { at: [0.76, 0.62, 0], turn: [0, 0, -8] }),
  };
}

/** A saguaro with its arms up, and a flower. */
function cactus(clay: Clay): Head {
  const trunk: Profile = [
    [0.3, -0.04],
    [0.38, 0.3],
    [0.38, 0.95],
    [0.26, 1.2],
    [0, 1.29],
  ];
  const arm = (side: number, y: number): Knot[] => [
    [0.3 * side, y, 0, 0.15],
    [0.64 * side, y + 0.03, 0, 0.16],
    [0.76 * side, y + 0.22, 0, 0.16],
    [0.76 * side, y + 0.56, 0, 0.15],
    [0.76 * side, y + 0.68, 0, 0],
  ];
  const ribbed = (_row: number, side: number): string =>
    side % 2 === 0 && side > 1 && side < 10 ? 'coat-rib' : 'coat-rind';
  const face = clay.turned(trunk, 11, ribbed);
  const petal = (angle: number): Face[] =>
    clay.leaf(0.13, 0.32, 'magenta', { turn: [62, (angle * 180) / Math.PI, 0] });
  const flower = [
    ...around(5).flatMap(petal),
    ...clay.lump([0.09, 0.08, 0.09], [0, 0.1, 0], 'yellow', { sides: 5 }),
  ];
  return {
    skull: face,
    eyes: bothSides([
      ...clay.eye(0.14, { at: [0.16, 0.8, 0.31], turn: [0, 14, 0], scale: [1, 1.15, 0.8] }),
      ...clay.brow([0.16, 0.97, 0.37], 0.14, 0.02),
    ]),
    mouth: clay.grin(face, 0.52, 0.22, 0.18, 0.05),
    ears: [...clay.limb(arm(1, 0.5), 6, 'coat-rind'), ...clay.limb(arm(-1, 0.3), 6, 'coat-rind')],
    crest: place(flower, { at: [0, 1.25, 0.04], turn: [14, 0, 0] }),
  };
}

/** Where a hat goes on each. */
export const PERCHES: Record<HeadId | 'helmet', Triple> = {
  helmet: [0, 0.84, 0],
  rusty: [0, 1, 0],
  bison: [0, 1.02, 0.06],
  zippy: [0, 0.9, 0.04],
  coyote: [0, 0.88, 0],
  lasso: [0, 0.92, -0.02],
  gecko: [0, 0.96, -0.04],
  possum: [0, 0.86, 0],
  mirage: [0, 0.9, 0],
  buzzard: [0, 1.72, 0.1],
  rattler: [-0.2, 1, 0],
  cactus: [0, 1.22, 0],
};

export const HEADS: Record<HeadId | 'helmet', (clay: Clay) => Head> = {
  ...{ helmet, rusty, bison, zippy, coyote, lasso },
  ...{ gecko, possum, mirage, buzzard, rattler, cactus },
};
