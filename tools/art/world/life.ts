import type { Part, Vec3 } from '../kit/part';
import { solidPart, withNormals } from '../kit/solids';
import { add } from '../kit/vectors';
import { range } from './curves';
import { cloth, matte } from './finishes';
import { ball, bar, bothSides, box, polygons, type Outline } from './shapes';

const BIRDS = 10;
const MOTES = 48;
const GORES = 12;
const CREAM = '#fff0d2';

/** In the game's space, clear of the buttes and of where the cameras go. */
const BALLOONS: { place: Vec3; colours: [string, string] }[] = [
  { place: [74, -26, 128], colours: ['#18b0b0', CREAM] },
  { place: [-44, -19, 190], colours: ['#8a4fd8', CREAM] },
  { place: [66, -30, 300], colours: ['#e8402f', CREAM] },
  { place: [-120, 22, -40], colours: ['#ff7ab8', CREAM] },
  { place: [60, 16, -120], colours: ['#2f7be8', '#ffc629'] },
  { place: [150, 30, 60], colours: ['#ffc629', '#e8402f'] },
];

// prettier-ignore
const ENVELOPE: Outline = [[0.9, -5.6], [2.4, -3.6], [4, -1.2], [4.7, 1], [4.4, 3], [3.2, 4.7], [1.6, 5.6], [0.01, 5.8]];

/** Balloons stand where they float. The game flies each numbered bird and mote from the origin. */
export function lifeParts(): Part[] {
  return [
    ...BALLOONS.flatMap(({ place, colours }, index) => balloon(`balloon ${index}`, place, colours)),
    ...range(BIRDS).map((index) => bird(`bird ${index}`)),
    ...range(MOTES).map((index) =>
      solidPart(`mote ${index}`, matte('mote', '#000000'), ball([0, 0, 0], 1, 4), 180),
    ),
  ];
}

function balloon(name: string, [x, y, z]: Vec3, colours: string[]): Part[] {
  const centre: Vec3 = [-x, y, z];
  const at = (out: number, height: number, gore: number): Vec3 => {
    const angle = (gore / GORES) * 2 * Math.PI;
    return add(centre, [out * Math.sin(angle), height, out * Math.cos(angle)]);
  };
  const gores = range(GORES).map((gore): Part => {
    const points = ENVELOPE.flatMap((level) => [at(...level, gore), at(...level, gore + 1)]);
    const faces = range(ENVELOPE.length - 1).flatMap((level): Vec3[] => [
      [2 * level, 2 * level + 1, 2 * level + 3],
      [2 * level, 2 * level + 3, 2 * level + 2],
    ]);
    const colour = colours[gore % 2];
    return {
      name,
      material: cloth(`silk-${colour.slice(1)}`, colour),
      ...withNormals(points, faces, 80),
    };
  });
  const wicker = matte('wicker', '#8a5634');
  const ropes = [1.5, 4.5, 7.5, 10.5].flatMap((gore) =>
    bar(at(0.7, -7, gore), at(0.9, -5.5, gore), 0.2),
  );
  return [
    ...gores,
    polygons(name, wicker, ropes),
    solidPart(name, wicker, box(at(0, -7.4, 0), [1.4, 1, 1.4])),
  ];
}

/** Flying toward +z, with a wing span of two metres. */
function bird(name: string): Part {
  // prettier-ignore
  const half: Vec3[][] = [
    [[0, 0, 0.22], [0.45, 0.08, 0.3], [0.45, 0.08, 0], [0, 0, -0.14]],
    [[0.45, 0.08, 0.3], [1, 0, -0.12], [0.45, 0.08, 0]],
    [[0, 0.02, 0.55], [0.1, 0, 0.15], [0, -0.1, -0.4]],
    [[0, 0, -0.1], [0.16, 0, -0.55], [0, 0, -0.48]],
  ];
  const other = half.map((face) => face.map(([x, y, z]): Vec3 => [-x, y, z]));
  return polygons(name, matte('feathers', '#fff6ea'), bothSides([...half, ...other]));
}
