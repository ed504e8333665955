import { range } from './curves';
import { Grid } from './grid';

type Point = [x: number, z: number];

/** From the far north, round the platform's foot, and away south. */
const BENDS: Point[] = [
  [300, 5200],
  [-350, 3400],
  [260, 2300],
  [-200, 1600],
  [170, 1150],
  [120, 850],
  [-90, 690],
  [-230, 520],
  [-190, 330],
  [-110, 210],
  [-75, 90],
  [20, 40],
  [60, 170],
  [110, 320],
  [215, 330],
  [200, 210],
  [215, 70],
  [170, -70],
  [10, -90],
  [-140, -190],
  [-110, -450],
  [200, -750],
  [-150, -1400],
  [300, -2600],
  [0, -5200],
];

/** Chaikin's corner cutting. */
function rounded(points: Point[]): Point[] {
  return points.slice(1).flatMap(([x, z], index) => {
    const [fromX, fromZ] = points[index];
    return [0.25, 0.75].map((t): Point => [fromX + (x - fromX) * t, fromZ + (z - fromZ) * t]);
  });
}

const COURSE = range(3).reduce(rounded, BENDS);

function distanceToCourse(x: number, z: number): number {
  let nearest = Infinity;
  for (let index = 1; index < COURSE.length; index++) {
    const fromX = COURSE[index - 1][0];
    const fromZ = COURSE[index - 1][1];
    const alongX = COURSE[index][0] - fromX;
    const alongZ = COURSE[index][1] - fromZ;
    const share = ((x - fromX) * alongX + (z - fromZ) * alongZ) / (alongX ** 2 + alongZ ** 2);
    const t = Math.min(Math.max(share, 0), 1);
    nearest = Math.min(nearest, (x - fromX - alongX * t) ** 2 + (z - fromZ - alongZ * t) ** 2);
  }
  return Math.sqrt(nearest);
}

const NEAR_METRES = 900;
const near = new Grid(NEAR_METRES, 4, distanceToCourse);
const far = new Grid(5200, 20, distanceToCourse);

/** Metres to the middle of the river. */
export function riverDistance(x: number, z: number): number {
  return (Math.max(Math.abs(x), Math.abs(z)) < NEAR_METRES ? near : far).at(x, z);
}
