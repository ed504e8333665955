import { PODIUM_STEPS, STAGE, TURNTABLE } from '../../../src/view/cars/stands';
import { NUMERALS } from '../cars/numerals';
import type { Objects } from '../cars/parts';
import { around, ball, lathe, place, tube, type Face, type Triple } from '../cars/surfaces';

type Profile = [number, number][];

const SIDES = 48;

const stripes =
  (first: string, second: string, width: number) =>
  (_: number, side: number): string =>
    Math.floor(side / width) % 2 === 0 ? first : second;

/** A rounded moulding that caps a wall of `radius` whose top is at `y`. */
function moulding(radius: number, y: number, finish: string): Face[] {
  const profile: Profile = [
    [radius, y - 0.11],
    [radius + 0.05, y - 0.07],
    [radius + 0.04, y - 0.01],
    [radius - 0.02, y + 0.015],
    [radius - 0.1, y],
  ];
  return lathe(profile, SIDES, finish);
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

function bulbs(count: number, radius: number, y: number, size: number): Face[] {
  return around(count).flatMap((angle) =>
    place(ball([size, size, size], 8, 'glow'), {
      at: [radius * Math.sin(angle), y, radius * Math.cos(angle)],
    }),
  );
}

/** A circus ring with a sunburst floor, wide enough to bridge the arena that has a hole. */
function stage(): Face[] {
  const { radius, height } = STAGE;
  return [
    ...lathe(wall(radius, -0.05, height - 0.1), SIDES, stripes('carnival', 'trim', 1)),
    ...moulding(radius, height, 'gold'),
    ...lathe(top(radius - 0.09, height), SIDES, stripes('velvet', 'dusk', 2)),
    ...bulbs(24, radius - 0.28, height + 0.04, 0.085),
  ];
}

export function turntable(): Objects {
  const { radius, height } = TURNTABLE;
  const rings: Profile = [radius - 0.09, radius - 0.26, radius - 0.32, 0].map((at) => [at, height]);
  return {
    stage: stage(),
    platter: [
      ...lathe(wall(radius, STAGE.height, height - 0.1), SIDES, 'carnival'),
      ...bulbs(20, radius, (STAGE.height + height - 0.1) / 2, 0.05),
      ...moulding(radius, height, 'chrome'),
      ...lathe(rings, SIDES, (ring) => (ring === 1 ? 'gold' : 'dusk')),
    ],
  };
}

/** A numeral bent round a drum's wall, to be read from -z. */
function numeral(digit: number, radius: number, y: number, size: number, finish: string): Face[] {
  const pen = size * 0.27;
  const path = NUMERALS[digit].map(([across, up]): Triple => {
    const angle = (across * size) / radius;
    return [-radius * Math.sin(angle), y + up * size, -radius * Math.cos(angle)];
  });
  return path.flatMap((at, index) => [
    ...place(ball([pen, pen, pen], 8, finish), { at }),
    ...(index > 0 ? tube([path[index - 1], at], pen, 8, finish) : []),
  ]);
}

export function podium(): Objects {
  const medals = ['gold', 'chrome', 'bronze'];
  const drums = PODIUM_STEPS.flatMap(({ x, height, radius }, rank) => {
    const middle = (STAGE.height + height - 0.1) / 2;
    const size = (middle - STAGE.height) * 0.58;
    const drum = [
      ...lathe(wall(radius, STAGE.height, height - 0.1), SIDES, 'carnival'),
      ...moulding(radius, height, medals[rank]),
      ...lathe(top(radius - 0.09, height), SIDES, 'trim'),
      ...numeral(rank + 1, radius, middle, size, 'glow'),
    ];
    // The game mirrors a file's x.
    return place(drum, { at: [-x, 0, 0] });
  });
  return { stage: stage(), steps: drums };
}
