import { strToU8, zipSync } from 'fflate';
import type { CustomCar } from '../../../control/formats/cars/custom-car';
import type {
  MapSlot,
  MaterialData,
  MeshData,
  TextureMap,
} from '../../../control/formats/cars/model-data';
import { CAR_VERSION, DETAILS_FILE } from './details';

const MAP_KEYWORDS: Record<MapSlot, string> = {
  ambient: 'map_Ka',
  diffuse: 'map_Kd',
  specular: 'map_Ks',
  shininess: 'map_Ns',
  opacity: 'map_d',
  bump: 'map_Bump',
};
/** The fewest that always bring a 32-bit number back exactly. */
const FLOAT_DIGITS = 9;

/** A zip that any modeller opens, and that imports again as the same car. */
export function exportCar({ name, turn, keepsColours, model }: CustomCar): File {
  const names = materialNames(model.materials);
  const mtl = model.materials.flatMap((material, at) => materialLines(material, names[at]));
  const zip = zipSync({
    'car.obj': strToU8(objText(model.meshes, names)),
    'car.mtl': strToU8(mtl.join('\n')),
    [DETAILS_FILE]: strToU8(JSON.stringify({ version: CAR_VERSION, name, turn, keepsColours })),
    ...model.textures,
  });
  const fileName = `${name.replace(/[\\/:*?"<>|]|^\./g, '_')}.zip`;
  return new File([new Uint8Array(zip)], fileName, { type: 'application/zip' });
}

/** Distinct, and free of whatever an OBJ reader could take for a gap or a comment. */
function materialNames(materials: MaterialData[]): string[] {
  const taken = new Set<string>();
  return materials.map(({ name }, at) => {
    let safe = name.replace(/[^\p{L}\p{N}.-]/gu, '_') || 'plain';
    while (taken.has(safe)) safe += `_${at}`;
    taken.add(safe);
    return safe;
  });
}

function objText(meshes: MeshData[], materialNames: string[]): string {
  const lines = ['mtllib car.mtl'];
  for (const { material, positions, normals, uvs, colours, indices } of meshes) {
    const count = positions.length / 3;
    for (let vertex = 0; vertex < count; vertex++) {
      const colour = colours ? ` ${written(rowOf(colours, vertex, 3))}` : '';
      lines.push(`v ${written(mirrored(rowOf(positions, vertex, 3)))}${colour}`);
      if (uvs) lines.push(`vt ${written(rowOf(uvs, vertex, 2))}`);
      lines.push(`vn ${written(mirrored(rowOf(normals, vertex, 3)))}`);
    }
    lines.push(`usemtl ${materialNames[material]}`);
    const corner = (vertex: number): string => {
      const back = vertex - count;
      return `${back}/${uvs ? back : ''}/${back}`;
    };
    for (let triangle = 0; triangle < indices.length / 3; triangle++) {
      lines.push(`f ${rowOf(indices, triangle, 3).map(corner).join(' ')}`);
    }
  }
  return `${lines.join('\n')}\n`;
}

function rowOf(values: Float32Array | Uint32Array, row: number, width: number): number[] {
  return [...values.subarray(row * width, (row + 1) * width)];
}

/** Back from Babylon's left-handed space. */
function mirrored([x, y, z]: number[]): number[] {
  return [-x, y, z];
}

function written(values: number[]): string {
  return values.map((value) => Number(value.toPrecision(FLOAT_DIGITS))).join(' ');
}

function materialLines(material: MaterialData, name: string): string[] {
  const maps = Object.entries(material.maps) as [MapSlot, TextureMap][];
  return [
    `newmtl ${name}`,
    `Ka ${material.ambient.join(' ')}`,
    `Kd ${material.diffuse.join(' ')}`,
    `Ks ${material.specular.join(' ')}`,
    `Ke ${material.emissive.join(' ')}`,
    `Ns ${material.shininess}`,
    `d ${material.opacity}`,
    ...maps.map(([slot, map]) => `${MAP_KEYWORDS[slot]} ${mapArguments(map)}`),
    '',
  ];
}

/** Only the options that matter, since simple readers take them for part of the name. */
function mapArguments({ file, scale, offset, bumpStrength }: TextureMap): string {
  const words: (string | number)[] = [];
  if (scale.some((value) => value !== 1)) words.push('-s', ...scale, 1);
  if (offset.some((value) => value !== 0)) words.push('-o', ...offset, 0);
  if (bumpStrength !== 1) words.push('-bm', bumpStrength);
  return [...words, file].join(' ');
}
