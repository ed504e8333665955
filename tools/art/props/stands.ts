import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PODIUM_STEPS, STAGE, TURNTABLE } from '../../../src/view/cars/stands';
import { NUMERALS } from '../cars/numerals';
import type { Objects } from '../cars/parts';
import { around, ball, lathe, place, tube, vector } from '../cars/surfaces';
import type { Face, Profile, Triple } from '../cars/surfaces';

const SIDES = 48;
const DRUM_SIDES = 28;
/** A numeral's stroke is broken, and rounded off, where it turns by more than this cosine. */
const SHARP_TURN = 0.7;

const stripes =
  (first: string, second: string, width: number) =>
  (_: number, side: number): string =>
    Math.floor(side / width) % 2 === 0 ? first : second;

/** A rounded moulding that caps a wall of `radius` whose top is at `y`. */
function moulding(radius: number, y: number, finish: string, sides = SIDES): Face[] {
  const profile: Profile = [
    [radius, y - 0.11],
    [radius + 0.05, y - 0.05],
    [radius, y + 0.015],
    [radius - 0.1, y],
  ];
  return lathe(profile, sides, finish);
}

function wall(radius: number, low: number, high: number): Profile {
  return [
    [radius, low],
    [radius, high],
  ];
}

function top(radius: number, y: number): Profile {
  return [
    [radius, y],
    [0, y],
  ];
}

/** `tilt` is 0 for bulbs on a floor, and 90 for bulbs on a wall. */
function bulbs(count: number, radius: number, y: number, size: number, tilt: number): Face[] {
  // prettier-ignore
  const dome = lathe([[size, 0], [0.7 * size, 0.7 * size], [0, size]], 8, 'glow');
  const bulb = place(dome, { at: [0, y, radius], turn: [tilt, 0, 0] });
  return around(count).flatMap((angle) => place(bulb, { turn: [0, (angle * 180) / Math.PI, 0] }));
}

/** A circus ring with a sunburst floor, wide enough to bridge the arena that has a hole. */
function stage(): Face[] {
  const { radius, height } = STAGE;
  return [
    ...lathe(wall(radius, -0.05, height - 0.1), SIDES, stripes('carnival', 'trim', 1)),
    ...moulding(radius, height, 'gold'),
    ...lathe(top(radius - 0.09, height), SIDES, stripes('velvet', 'dusk', 2)),
    ...bulbs(12, radius - 0.3, height, 0.11, 0),
  ];
}

function turntable(): Face[] {
  const { radius, height } = TURNTABLE;
  const rings: Profile = [radius - 0.09, radius - 0.26, radius - 0.32, 0].map((at) => [at, height]);
  return [
    ...lathe(wall(radius, STAGE.height, height - 0.1), SIDES, 'carnival'),
    ...bulbs(16, radius, (STAGE.height + height - 0.1) / 2, 0.055, 90),
    ...moulding(radius, height, 'chrome'),
    ...lathe(rings, SIDES, (ring) => (ring === 1 ? 'gold' : 'dusk')),
  ];
}

/** Lies on the turntable ahead of a car that faces +z. */
function frontArrow(): Face[] {
  const at = (x: number, z: number): Triple => [x, TURNTABLE.height + 0.06, z];
  const tip = at(0, TURNTABLE.radius + 0.05);
  const tails = [
    at(-0.36, TURNTABLE.radius - 0.31),
    at(0.36, TURNTABLE.radius - 0.31),
    at(0, 1.25),
  ];
  const pen = 0.07;
  return [
    ...tails.flatMap((tail) => tube([tail, tip], pen, 8, 'glow')),
    ...[tip, ...tails].flatMap((end) => place(ball([pen, pen, pen], 8, 'glow'), { at: end })),
  ];
}

/** A numeral bent round a drum's wall, to be read from -z. */
function numeral(digit: number, radius: number, y: number, size: number, finish: string): Face[] {
  const pen = size * 0.27;
  const path = NUMERALS[digit].map(([across, up]): Triple => {
    const angle = (across * size) / radius;
    return [-radius * Math.sin(angle), y + up * size, -radius * Math.cos(angle)];
  });
  const wayTo = (index: number): Vector3 =>
    vector(path[index])
      .subtract(vector(path[index - 1]))
      .normalize();
  const ends = [...path.keys()].filter(
    (index) => index % (path.length - 1) === 0 || wayTo(index).dot(wayTo(index + 1)) < SHARP_TURN,
  );
  return ends.flatMap((end, stroke) => [
    ...place(ball([pen, pen, pen], 8, finish), { at: path[end] }),
    ...(stroke > 0 ? tube(path.slice(ends[stroke - 1], end + 1), pen, 6, finish) : []),
  ]);
}

function podium(): Face[] {
  const medals = ['gold', 'chrome', 'bronze'];
  return PODIUM_STEPS.flatMap(({ x, height, radius }, rank) => {
    const middle = (STAGE.height + height - 0.1) / 2;
    const size = (middle - STAGE.height) * 0.58;
    const drum = [
      ...lathe(wall(radius, STAGE.height, height - 0.1), DRUM_SIDES, 'carnival'),
      ...moulding(radius, height, medals[rank], DRUM_SIDES),
      ...lathe(top(radius - 0.09, height), DRUM_SIDES, 'trim'),
      ...numeral(rank + 1, radius, middle, size, 'glow'),
    ];
    // The game mirrors a file's x.
    return place(drum, { at: [-x, 0, 0] });
  });
}

/** The game shows the stage with one or other of the two that stand on it. */
export function stands(): Objects {
  return { stage: stage(), turntable: turntable(), podium: podium(), front: frontArrow() };
}
