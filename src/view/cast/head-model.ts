import type { MeshData, ModelData } from '../../control/formats/cars/model-data';
import type { Look } from '../../control/session/looks';

/** What moves, by the end of an object's name. A vertex's tag is slot × SLOT + COAT + its part. */
export const HEAD_RIG = { EYES: 1, MOUTH: 2, EARS: 3, HAT: 4, ROTOR: 5, COAT: 8, SLOT: 16 };

/** How much larger a head is drawn than it is modelled. */
export const HEAD_SIZE = 1.2;

type Point = [x: number, y: number, z: number];

/** Ears hinge where they come nearest to this. */
const MIDDLE_OF_SKULL: Point = [0, 0.45, 0];
/** Points this near each other, in parts of a metre, are one. */
const WELD = 500;

/** A head under its hat, if any. Joints of parts that come in pairs are those at x > 0. */
export interface Bust {
  head: MeshData[];
  hat: MeshData[];
  eye: Point;
  lip: Point;
  ear: Point;
  perch: Point;
  /** In metres above the neck. */
  top: number;
}

const partOf = (objectName: string): string => objectName.slice(objectName.indexOf('-') + 1);

export function bustOf(look: Look | undefined, heads: ModelData, hats?: ModelData): Bust {
  const pieces = objectsOf(heads, look?.head ?? 'helmet');
  const pointsIn = (part: string): Point[] =>
    pointsOf(pieces.filter(({ name }) => partOf(name) === part));
  const mirrored = (part: string): Point[] =>
    pointsIn(part).map(([x, y, z]) => [Math.abs(x), y, z]);
  const perch = meanOf(pointsIn('perch'));
  const hat = (hats && look?.hat ? objectsOf(hats, look.hat) : []).map((mesh) => ({
    ...mesh,
    positions: mesh.positions.map((value, at) => value + perch[at % 3]),
  }));
  const hidden = hat.length > 0 ? ['perch', 'crest'] : ['perch'];
  const fromMiddle = (point: Point): number =>
    Math.hypot(...point.map((value, axis) => value - MIDDLE_OF_SKULL[axis]));
  return {
    head: pieces.filter(({ name }) => !hidden.includes(partOf(name))),
    hat,
    eye: meanOf(mirrored('eyes')),
    lip: leastOf(pointsIn('mouth'), ([, y]) => -y),
    ear: leastOf(mirrored('ears'), fromMiddle),
    perch,
    top: leastOf([perch, ...pointsOf(hat)], ([, y]) => -y)[1],
  };
}

/** One model of them all, whose objects' names begin with their slots, for `tagInCast`. */
export function joinBusts(busts: readonly Bust[], heads: ModelData, hats?: ModelData): ModelData {
  const seat = (meshes: MeshData[], slot: number, firstMaterial: number): MeshData[] =>
    meshes.map((mesh) => ({
      ...mesh,
      name: `${slot}-${partOf(mesh.name)}`,
      material: firstMaterial + mesh.material,
    }));
  return {
    meshes: busts.flatMap(({ head, hat }, slot) => [
      ...seat(head, slot, 0),
      ...seat(hat, slot, heads.materials.length),
    ]),
    // Maps and blending would each cost a draw call.
    materials: [...heads.materials, ...(hats?.materials ?? [])].map((material) => ({
      ...material,
      maps: {},
      opacity: 1,
    })),
    textures: {},
  };
}

export function tagInCast(objectName: string, materialName: string): number {
  const rig: Record<string, number> = HEAD_RIG;
  const coat = materialName.startsWith('coat') ? rig.COAT : 0;
  return parseInt(objectName) * rig.SLOT + coat + (rig[partOf(objectName).toUpperCase()] ?? 0);
}

const smoothed = new WeakSet<MeshData>();

function objectsOf({ meshes }: ModelData, id: string): MeshData[] {
  const objects = meshes.filter(({ name }) => name.startsWith(`${id}-`));
  if (objects.some((mesh) => !smoothed.has(mesh))) smooth(objects);
  return objects;
}

/** The files leave out normals, which would triple their size. Those read from faces have creases. */
function smooth(meshes: MeshData[]): void {
  const sums = new Map<number, Point>();
  const sumsByVertex = meshes.map(({ positions, normals }) =>
    Array.from({ length: positions.length / 3 }, (_, vertex) => {
      let key = 0;
      for (let axis = 0; axis < 3; axis++)
        key = key * 10 * WELD + Math.round(positions[3 * vertex + axis] * WELD);
      const sum = sums.get(key) ?? [0, 0, 0];
      sums.set(key, sum);
      for (let axis = 0; axis < 3; axis++) sum[axis] += normals[3 * vertex + axis];
      return sum;
    }),
  );
  meshes.forEach((mesh, at) => {
    // The shader makes them one long, which it cannot do with none at all.
    sumsByVertex[at].forEach(
      (sum, vertex) => sum.some(Boolean) && mesh.normals.set(sum, 3 * vertex),
    );
    smoothed.add(mesh);
  });
}

function pointsOf(meshes: MeshData[]): Point[] {
  return meshes.flatMap(({ positions }) =>
    Array.from({ length: positions.length / 3 }, (_, at): Point => {
      return [positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]];
    }),
  );
}

function meanOf(points: Point[]): Point {
  const along = (axis: number): number =>
    points.reduce((sum, point) => sum + point[axis] / points.length, 0);
  return [along(0), along(1), along(2)];
}

function leastOf(points: Point[], measure: (point: Point) => number): Point {
  const first = points.at(0) ?? [0, 0, 0];
  return points.reduce((least, point) => (measure(point) < measure(least) ? point : least), first);
}

/** The height of an imported model over the middle of its chassis, where a head is to sit. */
export function roofOf({ meshes }: ModelData): number {
  const REACH = 0.2;
  let roof = 0;
  for (const { positions, indices } of meshes) {
    for (let at = 0; at < indices.length; at += 3) {
      const along = (axis: number): number[] =>
        [0, 1, 2].map((corner) => positions[3 * indices[at + corner] + axis]);
      const spansMiddle = (values: number[]): boolean =>
        Math.min(...values) < REACH && Math.max(...values) > -REACH;
      if (spansMiddle(along(2)) && spansMiddle(along(0))) roof = Math.max(roof, ...along(1));
    }
  }
  return roof;
}
