/** What a driver sees from the seat, in far more detail than a car needs from outside. */
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { DASH, DIALS, STEERING_WHEEL } from '../../../src/view/cars/car-space';
import { WHEEL_PLACEMENT, WHEEL_RADIUS } from './cockpit';
import type { Objects } from './parts';
import { around, ball, bend, bothSides, lathe, loft, place, tube } from './surfaces';
import type { Face, Profile, Triple } from './surfaces';

const DEGREES = 180 / Math.PI;
const FOOT_HEIGHT = 0.36;
/** Arches from the dash to the nose, as [z at the top, half width, top]. */
const ARCHES = [
  [0.68, 0.02, 0.74],
  [0.68, 0.57, 0.78],
  [0.695, 0.615, 0.8],
  [0.75, 0.635, 0.78],
  [0.87, 0.62, 0.715],
  [1.02, 0.56, 0.635],
  [1.12, 0.45, 0.58],
  [1.19, 0.25, 0.53],
  [1.2, 0, 0.44],
];
/** Where the panels of an arch meet, in degrees from its top. The second band is a stripe. */
const SEAMS = [0, 0.6, 3.4, 8, 14, 22, 31, 42, 55, 70, 90];
const SQUARENESS = 0.5;

function bonnet(): Face[] {
  const angles = [
    ...SEAMS.slice(1)
      .map((seam) => -seam)
      .toReversed(),
    ...SEAMS,
  ];
  const rows = ARCHES.map(([z, halfWidth, top]) =>
    angles.map((degrees) => {
      const x = -halfWidth * bend(Math.sin(degrees / DEGREES), SQUARENESS);
      const rise = bend(Math.cos(degrees / DEGREES), SQUARENESS);
      return new Vector3(x, FOOT_HEIGHT + (top - FOOT_HEIGHT) * rise, z);
    }),
  );
  const middle = SEAMS.length - 1;
  const isStripe = (column: number): boolean => column === middle + 1 || column === middle - 2;
  const coat = (row: number, column: number): string =>
    row > 0 && isStripe(column) ? 'stripe' : 'paint';
  return loft(rows, coat, 'open');
}

/** Stands something made facing up, with its top toward +z, on the dash at `x`. */
function onDash(faces: Face[], x = 0): Face[] {
  return place(faces, { at: [x, DASH.y, DASH.z], turn: [DASH.lean * DEGREES - 90, 0, 0] });
}

/** A chrome surround for the dials and for the card that the game draws between them. */
function instrumentPanel(): Face[] {
  const outline = (margin: number, y: number): Vector3[] =>
    around(32).map((angle) => {
      const [across, along] = [Math.sin(angle), Math.cos(angle)];
      const x = Math.sign(bend(across, 1)) * DIALS.x + (0.078 + margin) * across;
      return new Vector3(x, y, (0.078 + margin) * along);
    });
  const bezel = [
    outline(0.024, -0.09),
    outline(0.024, -0.008),
    outline(0.012, 0),
    outline(0, -0.012),
  ];
  const floor = [bezel[3], bezel[3].map(() => new Vector3(0, -0.012, 0))];
  return onDash([...loft(bezel, 'chrome'), ...loft(floor, 'dash')]);
}

function dial(): Face[] {
  // prettier-ignore
  const profile: Profile = [[0.068, -0.012], [0.064, 0], [0.056, -0.006], [0, -0.006]];
  const marks = [-120, -80, -40, 0, 40, 80, 120].flatMap((degrees) => {
    const mark = place(ball([0.004, 0.002, 0.009], 4, 'grip'), { at: [0, -0.005, 0.043] });
    return place(mark, { turn: [0, degrees, 0] });
  });
  return [...lathe(profile, 20, (row) => (row < 2 ? 'paint' : 'dial')), ...marks];
}

function needle(): Face[] {
  const blade = place(ball([0.007, 0.003, 0.032], 4, 'tail-light'), { at: [0, 0, 0.018] });
  return [...blade, ...ball([0.011, 0.006, 0.011], 8, 'grip')];
}

/** The wheel and the gloves on it, lying flat with its top toward +z. */
function wheel(): Face[] {
  const section = [...around(8), 0].map((angle): Profile[number] => [
    WHEEL_RADIUS + 0.022 * Math.cos(angle),
    0.022 * Math.sin(angle),
  ]);
  const sides = 32;
  const rim = lathe(section, sides, (_, side) => (side % (sides - 1) === 0 ? 'trim' : 'carnival'));
  // prettier-ignore
  const boss: Profile = [[0.03, -0.3], [0.055, -0.01], [0.05, 0.012], [0.036, 0.02], [0, 0.028]];
  const hub = lathe(boss, 16, (row) => (row < 3 ? 'chrome' : 'paint'));
  const spoke = place(ball([0.022, 0.008, 0.1], 8, 'chrome', 0.6), { at: [0, -0.005, 0.085] });
  const spokes = [90, 180, 270].flatMap((degrees) => place(spoke, { turn: [0, degrees, 0] }));
  const glove = [
    ...place(ball([0.044, 0.044, 0.056], 12, 'trim', 0.85), {
      at: [WHEEL_RADIUS + 0.008, 0.006, 0.01],
    }),
    ...place(ball([0.032, 0.016, 0.017], 8, 'trim'), { at: [WHEEL_RADIUS - 0.03, 0.03, 0.03] }),
  ];
  return place([...rim, ...hub, ...spokes, ...bothSides(glove)], WHEEL_PLACEMENT);
}

/** Arms and legs only: a chest this near the eye would fill the view. */
function limbs(): Face[] {
  const { y, z } = STEERING_WHEEL;
  const wrist = (back: number): Triple => [
    WHEEL_RADIUS + 0.01 + 0.4 * back,
    y - 0.2 * back,
    z - back,
  ];
  const arm = tube(
    [[0.24, 0.84, -0.5], [0.3, 0.72, -0.24], wrist(0.11), wrist(0.1), wrist(0.05), wrist(0.02)],
    [0.06, 0.06, 0.046, 0.05, 0.048, 0.03],
    10,
    (row) => (row < 2 ? 'paint' : 'trim'),
  );
  // prettier-ignore
  const leg = tube([[0.09, 0.44, -0.5], [0.13, 0.52, 0.02], [0.14, 0.5, 0.14], [0.14, 0.34, 0.38]], 0.085, 10, 'dusk');
  return bothSides([...arm, ...leg]);
}

export function seatView(): Objects {
  return {
    bonnet: bonnet(),
    dash: [...instrumentPanel(), ...bothSides(onDash(dial(), DIALS.x))],
    needle: bothSides(onDash(needle(), DIALS.x)),
    wheel: wheel(),
    driver: limbs(),
  };
}
