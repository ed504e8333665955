import { CAR_BUDGET } from '../../../control/formats/cars/limits';
import type {
  MapSlot,
  MaterialData,
  ModelData,
  TextureMap,
} from '../../../control/formats/cars/model-data';
import { readImageHeader } from '../files/image-header';
import { areaOf } from '../mesh/surface';
import type { Bytes } from '../source';
import type { Warnings } from '../warnings';
import { bakeTexture } from './bake';
import type { ImageCodec, Pixels } from './images';

/** Every browser shows these as they are. */
const WEB_FORMATS = ['png', 'jpg', 'webp'];
/** Scaling and lossy formats leave a solid picture's alpha a little under 255. */
const NEARLY_SOLID = 240;

export function isTextured({ maps }: MaterialData): boolean {
  return Object.keys(maps).length > 0;
}

/** Changes each of a material's maps, or drops it. */
export function changeMaps(
  material: MaterialData,
  change: (map: TextureMap, slot: MapSlot) => TextureMap | undefined,
): MaterialData {
  const maps: MaterialData['maps'] = {};
  for (const [slot, map] of Object.entries(material.maps) as [MapSlot, TextureMap][]) {
    const changed = change(map, slot);
    if (changed) maps[slot] = changed;
  }
  return { ...material, maps };
}

/** The textured materials that there are no draw calls for: all but those that cover the most. */
export function surplusMaterials({ meshes, materials }: ModelData): Set<number> {
  // Materials with the same maps and blending share a draw call.
  const looks = materials.map(({ maps, opacity }) => JSON.stringify([maps, opacity < 1]));
  const areas = new Map<string, number>();
  const textured = meshes.filter((mesh) => isTextured(materials[mesh.material]));
  for (const mesh of textured) {
    const look = looks[mesh.material];
    areas.set(look, (areas.get(look) ?? 0) + areaOf(mesh));
  }
  const ranked = [...areas].sort(([, a], [, b]) => b - a).map(([look]) => look);
  const kept = ranked.slice(0, CAR_BUDGET.texturedMaterials);
  return new Set(textured.map((mesh) => mesh.material).filter((at) => !kept.includes(looks[at])));
}

/** Decodes a model's textures one at a time, since a single one may take a quarter of a gigabyte. */
export class TextureWorks {
  constructor(
    private readonly codec: ImageCodec,
    private readonly warnings: Warnings,
  ) {}

  /** Turns the chosen materials' textures into vertex colours. */
  async bake(model: ModelData, chosen: Set<number>): Promise<ModelData> {
    if (chosen.size === 0) return model;
    this.warnings.add({ key: 'modelBaked' });
    const jobs = new Map<string, { at: number; map: TextureMap }[]>();
    model.meshes.forEach(({ material }, at) => {
      const map = model.materials[material].maps.diffuse;
      if (!map || !chosen.has(material)) return;
      if (!jobs.has(map.file)) jobs.set(map.file, []);
      jobs.get(map.file)?.push({ at, map });
    });
    const meshes = [...model.meshes];
    for (const [file, users] of jobs) {
      const image = await this.decode(model, file);
      if (image) for (const { at, map } of users) meshes[at] = bakeTexture(meshes[at], map, image);
    }
    const materials = model.materials.map((material, at) =>
      chosen.has(at) ? { ...material, maps: {} } : material,
    );
    return { ...model, meshes, materials };
  }

  /** A colour map with clear parts is its own opacity map, though few exporters say so. */
  async cutOut(model: ModelData): Promise<ModelData> {
    const clear = new Set<string>();
    const candidates = model.materials.flatMap(({ maps }) =>
      maps.diffuse && !maps.opacity ? [maps.diffuse.file] : [],
    );
    for (const name of new Set(candidates)) {
      if (readImageHeader(model.textures[name])?.format === 'jpg') continue;
      const alphas = (await this.decode(model, name))?.data.filter((_, at) => at % 4 === 3);
      if (!alphas?.some((alpha) => alpha < NEARLY_SOLID)) continue;
      clear.add(name);
      if (alphas.every((alpha) => alpha === 0)) {
        this.warnings.add({ key: 'modelClearTexture', values: { name } });
      }
    }
    const materials = model.materials.map((material) => {
      const { diffuse, opacity = diffuse } = material.maps;
      const isClear = diffuse && clear.has(diffuse.file);
      return isClear ? { ...material, maps: { ...material.maps, opacity } } : material;
    });
    return { ...model, materials };
  }

  /** Keeps only the textures in use, scaled down, under names that are safe in any zip. */
  async shrink(model: ModelData): Promise<ModelData> {
    const used = model.materials.flatMap(({ maps }) => Object.values(maps).map(({ file }) => file));
    const names = new Map<string, string>();
    const textures: ModelData['textures'] = {};
    for (const file of new Set(used)) {
      const small = await this.shrinkOne(model, file);
      if (!small) continue;
      const name = `texture-${names.size + 1}.${readImageHeader(small)?.format}`;
      names.set(file, name);
      textures[name] = small;
    }
    const materials = model.materials.map((material) =>
      changeMaps(material, (map) => {
        const file = names.get(map.file);
        return file === undefined ? undefined : { ...map, file };
      }),
    );
    return { ...model, materials, textures };
  }

  private async shrinkOne(model: ModelData, file: string): Promise<Bytes | undefined> {
    const image = await this.decode(model, file);
    const bytes = model.textures[file];
    const header = readImageHeader(bytes);
    if (!image || !header) return undefined;
    const isSmall = Math.max(header.width, header.height) <= CAR_BUDGET.textureSide;
    return isSmall && WEB_FORMATS.includes(header.format) ? bytes : this.codec.encodePng(image);
  }

  private async decode(model: ModelData, name: string): Promise<Pixels | undefined> {
    const image = await this.codec.decode(model.textures[name], CAR_BUDGET.textureSide);
    if (!image) this.warnings.add({ key: 'modelBadTexture', values: { name } });
    return image;
  }
}
