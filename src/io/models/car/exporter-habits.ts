import type { MaterialData, ModelData } from '../../../control/formats/cars/model-data';
import { PLAIN_GREY } from '../mtl';
import { excerpt } from '../statements';
import type { Warnings } from '../warnings';
import { changeMaps, isTextured } from './textures';

const LOST_TEXTURES = [
  'modelMissingTexture',
  'modelBadTexture',
  'modelHugeTexture',
  'modelNoUvs',
] as const;

/** Undoes what exporters write without meaning it, so that a car looks as it did in the modeller. */
export function undoExporterHabits(model: ModelData, warnings: Warnings): ModelData {
  const mapped = new Set(model.meshes.filter(({ uvs }) => uvs).map(({ material }) => material));
  // Some exporters write `d 0` for solid.
  const isInvisible = model.materials.every(({ opacity }) => opacity === 0);
  const materials = model.materials.map((material, at) => {
    if (isTextured(material) && !mapped.has(at)) {
      warnings.add({ key: 'modelNoUvs', values: { name: excerpt(material.name) } });
    }
    const usable = changeMaps(material, (map, slot) => {
      // 3ds Max repeats map_Kd as map_Ka, which would darken the shade twice.
      const isRepeat = slot === 'ambient' && map.file === material.maps.diffuse?.file;
      return mapped.has(at) && Object.hasOwn(model.textures, map.file) && !isRepeat
        ? map
        : undefined;
    });
    return mendColours(isInvisible ? { ...usable, opacity: 1 } : usable);
  });
  // A scan carries its colours twice, in the texture and on the vertices.
  const meshes = model.meshes.map((mesh) =>
    mesh.uvs && materials[mesh.material].maps.diffuse ? { ...mesh, colours: undefined } : mesh,
  );
  const isBlackedOut = warnings.hasAny(LOST_TEXTURES) && materials.every(isBlack);
  return {
    ...model,
    meshes,
    materials: isBlackedOut ? materials.map(greyed) : materials,
  };
}

/** As all of a Maya model is once its textures have gone missing. */
function isBlack({ diffuse, emissive }: MaterialData): boolean {
  return Math.max(...diffuse, ...emissive) === 0;
}

function greyed(material: MaterialData): MaterialData {
  return { ...material, diffuse: [PLAIN_GREY, PLAIN_GREY, PLAIN_GREY] };
}

function mendColours(material: MaterialData): MaterialData {
  const { diffuse, maps } = material;
  const mended = { ...material };
  // In a modeller a texture replaces the colour, which is left at Maya's black or 3ds Max's grey.
  if (maps.diffuse && diffuse.every((value) => value === diffuse[0])) mended.diffuse = [1, 1, 1];
  if (maps.opacity && material.opacity === 0) mended.opacity = 1;
  // `Ns 0` means matt, but would spread the highlight over the whole car.
  if (material.shininess <= 1) mended.specular = [0, 0, 0];
  return mended;
}
