import type {
  Assets,
  MeshData,
  ModelData,
  TextureMap,
} from '../../control/formats/cars/model-data';
import { BODY_IDS } from '../../model/setup';
import { NUMBER_CELLS } from './car-space';

/** The four bodies, the bare chassis that carries an imported model, and what a driver sees. */
export const SHAPES = [...BODY_IDS, 'chassis', 'seat-view'] as const;
export type Shape = (typeof SHAPES)[number];

/** Objects that move, and materials that change from car to car. A tag is one of each, added. */
export const RIG = { DRIVER: 1, WHEEL: 2, POLE: 3, PENNANT: 4, NEEDLE: 5 };
export const FINISHES = { NUMBER: 10, STRIPE: 20, RUBBER: 30 };

const NUMBERS: TextureMap = { file: 'numbers.png', scale: [1, 1], offset: [0, 0], bumpStrength: 1 };

export function tagOf(objectName: string, materialName: string): number {
  const valueIn = (table: Record<string, number>, name: string): number =>
    table[name.toUpperCase()] ?? 0;
  return valueIn(RIG, objectName) + valueIn(FINISHES, materialName);
}

function filesOf(shape: Shape): string[] {
  if (shape === 'seat-view') return [shape];
  return shape === 'chassis' ? ['skirt', shape] : ['skirt', 'cockpit', shape];
}

const readings = new WeakMap<Assets, Map<string, Promise<ModelData>>>();

/** Bodies share parts, and the podium shares them all: reading them again would stall the results. */
export function readOnce(assets: Assets, name: string): Promise<ModelData> {
  const byName = readings.get(assets) ?? new Map<string, Promise<ModelData>>();
  const reading = byName.get(name) ?? assets.model(`${name}.obj`);
  readings.set(assets, byName.set(name, reading));
  reading.catch(() => byName.delete(name));
  return reading;
}

/**
 * A shape's files as one model. Every surface reads the number sheet, though all but the roundels
 * read only its blank cell: sharing a texture lets the whole car be one draw call.
 */
export async function loadCarModel(assets: Assets, shape: Shape): Promise<ModelData> {
  const [sheet, ...files] = await Promise.all([
    assets.bytes(`cars/${NUMBERS.file}`),
    ...filesOf(shape).map((name) => readOnce(assets, `cars/${name}`)),
  ]);
  const car: ModelData = { meshes: [], materials: [], textures: { [NUMBERS.file]: sheet } };
  for (const { meshes, materials, textures } of files) {
    const firstMaterial = car.materials.length;
    Object.assign(car.textures, textures);
    for (const material of materials) {
      car.materials.push({ ...material, maps: { diffuse: NUMBERS, ...material.maps } });
    }
    for (const mesh of meshes) {
      const { name, maps } = materials[mesh.material];
      const uvs = maps.diffuse ? mesh.uvs : blankCellUvs(mesh, name === 'number');
      car.meshes.push({ ...mesh, material: firstMaterial + mesh.material, uvs });
    }
  }
  return car;
}

function blankCellUvs(mesh: MeshData, isRoundel: boolean): Float32Array {
  const middle = new Float32Array((mesh.positions.length / 3) * 2).fill(0.5);
  return ((isRoundel && mesh.uvs) || middle).map((share) => share / NUMBER_CELLS);
}

/** Where along the car the pennant is tied on: the front of its cloth. */
export function pennantHingeZ({ meshes }: ModelData): number {
  const depths = meshes
    .filter((mesh) => mesh.name === 'pennant')
    .flatMap((mesh) => [...mesh.positions].filter((_, index) => index % 3 === 2));
  return depths.length > 0 ? Math.max(...depths) : 0;
}
