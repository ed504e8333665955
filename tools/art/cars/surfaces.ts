/**
 * Lofted surfaces, in an OBJ file's right-handed space. On a few hundred triangles their even rows
 * carry a highlight far more cleanly than the slivers that solid booleans leave.
 */
import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';

export type Triple = [number, number, number];

/** Points as [radius, height], to be turned on a lathe. */
export type Profile = [number, number][];

export interface Corner {
  position: Vector3;
  normal: Vector3;
  uv?: [number, number];
}

/** A triangle, anticlockwise from outside. */
export interface Face {
  material: string;
  corners: Corner[];
}

/** One material, or one for each quad. */
export type Coat = string | ((row: number, column: number) => string);

export interface Placement {
  at?: Triple;
  /** Degrees about x, y and z. */
  turn?: Triple;
  scale?: Triple;
}

const SMALLEST_AREA = 1e-9;

export const vector = (triple: Triple): Vector3 => Vector3.FromArray(triple);

/** The angles of `count` even steps round a circle. */
export function around(count: number): number[] {
  return Array.from({ length: count }, (_, step) => (2 * Math.PI * step) / count);
}

/** A smooth skin over rows of points. Seen from outside, columns run right and rows run up. */
export function loft(rows: Vector3[][], coat: Coat, ends: 'joined' | 'open' = 'joined'): Face[] {
  const welded = new Map<string, Corner>();
  const cornerAt = (row: number, column: number): Corner => {
    const position = rows[row][column % rows[row].length];
    const key = String(position.asArray().map((value) => Math.round(value * 1e5)));
    const corner = welded.get(key) ?? { position, normal: Vector3.Zero() };
    welded.set(key, corner);
    return corner;
  };
  const faces: Face[] = [];
  const columns = rows[0].length - (ends === 'open' ? 1 : 0);
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < columns; column++) {
      const material = typeof coat === 'string' ? coat : coat(row, column);
      const [a, b] = [cornerAt(row, column), cornerAt(row, column + 1)];
      const [c, d] = [cornerAt(row + 1, column + 1), cornerAt(row + 1, column)];
      // Diagonals are mirrored at half way, so that a symmetrical shape shades symmetrically.
      const [first, second, third, fourth] = column < columns / 2 ? [a, b, c, d] : [b, c, d, a];
      faces.push({ material, corners: [first, second, third] });
      faces.push({ material, corners: [first, third, fourth] });
    }
  }
  return smooth(faces.filter((face) => areaVector(face).lengthSquared() > SMALLEST_AREA ** 2));
}

function areaVector({ corners: [a, b, c] }: Face): Vector3 {
  return b.position.subtract(a.position).cross(c.position.subtract(a.position));
}

/** Gives shared corners the mean of their faces' normals, weighted by the angle at the corner. */
function smooth(faces: Face[]): Face[] {
  for (const face of faces) {
    const normal = areaVector(face).normalize();
    face.corners.forEach((corner, index) => {
      const edge = (step: number): Vector3 =>
        face.corners[(index + step) % 3].position.subtract(corner.position).normalize();
      corner.normal.addInPlace(normal.scale(Math.acos(Math.min(1, edge(1).dot(edge(2))))));
    });
  }
  for (const corner of faces.flatMap((face) => face.corners)) corner.normal.normalize();
  return faces;
}

/** Turns a profile of [radius, height] about the y axis; the outside is on its right going up. */
export function lathe(profile: Profile, sides: number, coat: Coat): Face[] {
  const rows = profile.map(([radius, y]) =>
    around(sides).map(
      (angle) => new Vector3(radius * Math.sin(angle), y, radius * Math.cos(angle)),
    ),
  );
  return loft(rows, coat);
}

/** A sine or cosine pushed toward ±1 by a `roundness` under 1, which squares a circle off. */
export function bend(value: number, roundness: number): number {
  return Math.abs(value) < 1e-9 ? 0 : Math.sign(value) * Math.abs(value) ** roundness;
}

/** A ball with the given radii. A `roundness` under 1 squares it off toward a cushion. */
export function ball(radii: Triple, sides: number, coat: Coat, roundness = 1): Face[] {
  const bands = Math.ceil(sides / 2);
  const rows = Array.from({ length: bands + 1 }, (_, band) => {
    const latitude = Math.PI * (band / bands - 0.5);
    const radius = bend(Math.cos(latitude), roundness);
    return around(sides).map((angle) =>
      new Vector3(
        radius * bend(Math.sin(angle), roundness),
        bend(Math.sin(latitude), roundness),
        radius * bend(Math.cos(angle), roundness),
      ).multiply(vector(radii)),
    );
  });
  return loft(rows, coat);
}

/** A pipe through `path`, with one radius or one for each point. Its ends are open. */
export function tube(path: Triple[], radius: number | number[], sides: number, coat: Coat): Face[] {
  const points = path.map(vector);
  let across = new Vector3(0.83, 0.37, 0.41);
  const rows = points.map((point, index) => {
    const before = point.subtract(points[index - 1] ?? point).normalize();
    const after = (points[index + 1] ?? point).subtract(point).normalize();
    const along = before.add(after).normalize();
    const up = across.cross(along).normalize();
    across = along.cross(up);
    const size = typeof radius === 'number' ? radius : radius[index];
    return around(sides).map((angle) =>
      point.add(across.scale(size * Math.sin(angle))).add(up.scale(size * Math.cos(angle))),
    );
  });
  return loft(rows, coat);
}

function mapCorners(faces: Face[], change: (corner: Corner) => Corner): Face[] {
  return faces.map((face) => ({ ...face, corners: face.corners.map(change) }));
}

/** Scales, turns, then moves. */
export function place(faces: Face[], placement: Placement): Face[] {
  const { at = [0, 0, 0], turn = [0, 0, 0], scale = [1, 1, 1] } = placement;
  const rotation = Quaternion.FromEulerVector(vector(turn).scale(Math.PI / 180));
  const matrix = Matrix.Compose(vector(scale), rotation, vector(at));
  const normalMatrix = Matrix.Invert(matrix).transpose();
  return mapCorners(faces, (corner) => ({
    ...corner,
    position: Vector3.TransformCoordinates(corner.position, matrix),
    normal: Vector3.TransformNormal(corner.normal, normalMatrix).normalize(),
  }));
}

function mapAndRewind(faces: Face[], change: (corner: Corner) => Corner): Face[] {
  return faces.map((face) => ({ ...face, corners: face.corners.map(change).reverse() }));
}

/** The faces and their mirror image on the car's other side. */
export function bothSides(faces: Face[]): Face[] {
  const flip = new Vector3(-1, 1, 1);
  const mirrored = mapAndRewind(faces, ({ position, normal, uv }) => ({
    uv,
    position: position.multiply(flip),
    normal: normal.multiply(flip),
  }));
  return [...faces, ...mirrored];
}

/** Gives a sheet a back. */
export function twoFaced(faces: Face[]): Face[] {
  const back = mapAndRewind(faces, (corner) => ({ ...corner, normal: corner.normal.negate() }));
  return [...faces, ...back];
}

export interface Sticker {
  material: string;
  /** Where it is thrown from, and a point that it is thrown at. */
  from: Triple;
  to: Triple;
  /** Which way its top points. */
  up: Triple;
  radius: number;
  sides: number;
}

const STICKER_LIFT = 0.012;

/** A round sticker that lies on `target`, with texture coordinates across its square. */
export function sticker(target: Face[], { material, radius, sides, ...aim }: Sticker): Face[] {
  const direction = vector(aim.to).subtract(vector(aim.from)).normalize();
  const right = direction.cross(vector(aim.up)).normalize();
  const up = right.cross(direction);
  const cornerAt = (x: number, y: number): Corner => {
    const origin = vector(aim.from)
      .add(right.scale(x * radius))
      .add(up.scale(y * radius));
    const { position, normal } = firstHit(target, new Ray(origin, direction));
    const uv: [number, number] = [(x + 1) / 2, (y + 1) / 2];
    return { position: position.add(normal.scale(STICKER_LIFT)), normal, uv };
  };
  const ring = (share: number): Corner[] =>
    around(sides).map((angle) => cornerAt(share * Math.cos(angle), share * Math.sin(angle)));
  const [centre, inner, outer] = [cornerAt(0, 0), ring(0.55), ring(1)];
  return outer.flatMap((_, side) => {
    const next = (side + 1) % sides;
    return [
      { material, corners: [centre, inner[side], inner[next]] },
      { material, corners: [inner[side], outer[side], outer[next]] },
      { material, corners: [inner[side], outer[next], inner[next]] },
    ];
  });
}

export function firstHit(target: Face[], ray: Ray): Corner {
  let nearest = Infinity;
  let normal: Vector3 | undefined;
  for (const { corners } of target) {
    const [a, b, c] = corners;
    const hit = ray.intersectsTriangle(a.position, b.position, c.position);
    if (!hit || hit.distance < 0 || hit.distance >= nearest) continue;
    const [shareA, shareB] = [hit.bu ?? 0, hit.bv ?? 0];
    nearest = hit.distance;
    normal = a.normal
      .scale(shareA)
      .add(b.normal.scale(shareB))
      .add(c.normal.scale(1 - shareA - shareB));
  }
  if (!normal) throw new Error(`A sticker thrown from ${ray.origin.toString()} misses its car.`);
  return { position: ray.origin.add(ray.direction.scale(nearest)), normal: normal.normalize() };
}
