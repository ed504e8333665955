import { Curve3 } from '@babylonjs/core/Maths/math.path.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { loft, vector, type Face, type Triple } from './surfaces';

/** A rib of the shell, from its foot on the skirt up and over to the cockpit's rim. */
export interface Rib {
  /** x and z. */
  foot: [number, number];
  rim: Triple;
}

export interface ShellPlan {
  /** One side's ribs, from the nose to the tail; the first and last lie on the centre line. */
  ribs: Rib[];
  /** 1 is a quarter ellipse from foot to rim; less is boxier, more is a wedge. */
  roundness: number;
  /** The material of a panel, by its band from the foot and its column from the nose. */
  livery: (band: number, column: number) => string;
}

const FOOT_HEIGHT = 0.33;
const FLOOR_HEIGHT = 0.36;
const COLUMNS_PER_RIB = 2;
/** Where the bands meet, as shares of a quarter turn. */
const BAND_EDGES = [0, 0.16, 0.36, 0.56, 0.77, 1];
/** The padded roll round the cockpit, as [inward, upward] from the rim. */
const PADDING = [
  [-0.012, -0.004],
  [0.025, 0.042],
  [0.07, 0],
];

/** A closed curve through one side's points and their mirror images. */
function outline(side: Vector3[]): Vector3[] {
  const otherSide = side.slice(1, -1).map(({ x, y, z }) => new Vector3(-x, y, z));
  // Babylon's closed spline starts at its second point, and the liveries count from the nose.
  const points = [otherSide[0], ...side, ...otherSide.slice(1).reverse()];
  return Curve3.CreateCatmullRomSpline(points, COLUMNS_PER_RIB, true).getPoints().slice(0, -1);
}

/** A one-piece moulded tub: the painted outside, and the padding and lining of its cockpit. */
export function shell({ ribs, roundness, livery }: ShellPlan): Face[] {
  const feet = outline(ribs.map(({ foot: [x, z] }) => new Vector3(x, FOOT_HEIGHT, z)));
  const rim = outline(ribs.map((rib) => vector(rib.rim)));
  const outside = BAND_EDGES.map((edge) => {
    const inward = 1 - Math.max(0, Math.cos((edge * Math.PI) / 2)) ** roundness;
    const upward = Math.sin((edge * Math.PI) / 2) ** roundness;
    const shares = new Vector3(inward, upward, inward);
    return feet.map((foot, column) => foot.add(rim[column].subtract(foot).multiply(shares)));
  });

  const middle = Vector3.Center(rim[0], rim[rim.length / 2]);
  const padding = PADDING.map(([inward, upward]) =>
    rim.map((point) => {
      const toMiddle = new Vector3(-point.x, 0, middle.z - point.z).normalize();
      return point.add(toMiddle.scale(inward)).addInPlaceFromFloats(0, upward, 0);
    }),
  );
  const floor = padding[2].map(({ x, z }) => new Vector3(x, FLOOR_HEIGHT, z));
  const lastColumn = feet.length - 1;
  return [
    ...loft(outside, (band, column) => livery(band, Math.min(column, lastColumn - column))),
    ...loft([...padding, floor], (row) => (row < PADDING.length - 1 ? 'trim' : 'lining')),
  ];
}
