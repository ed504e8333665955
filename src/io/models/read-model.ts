import type { MaterialData, ModelData } from '../../control/formats/cars/model-data';
import { MaterialBook, readText } from './materials';
import { toMesh } from './mesh/surface';
import { loadGeometry, type Measurements } from './obj/geometry';
import { outlineObj } from './obj/outline';
import type { ModelSource, OnProgress } from './source';
import { Warnings } from './warnings';

export interface ModelReading {
  model: ModelData;
  figures: Measurements;
  /** The model's materials with the file's own numbers, which may be in linear light. */
  written: MaterialData[];
}

/** The one way from an OBJ file to a model, for the game's art and for players' cars alike. */
export async function readModel(
  source: ModelSource,
  path: string,
  warnings = new Warnings(),
  onProgress?: OnProgress,
): Promise<ModelReading> {
  const obj = await readText(source, path);
  const outline = outlineObj(obj, warnings);

  const book = new MaterialBook(source, obj, outline, warnings);
  await book.open();
  const names = [...new Set(outline.parts.map((part) => part.material))];
  const { shown: materials, written, texturePaths } = book.lookUp(names);
  const [textures, { surfaces, figures }] = await Promise.all([
    Promise.all(
      [...texturePaths].map(async ([file, at]) => [file, await source.read(at)] as const),
    ),
    loadGeometry(outline, onProgress),
  ]);
  const materialNumbers = new Map(names.map((name, number) => [name, number]));
  const meshes = [...surfaces].map(([part, surface]) => {
    const { name, material } = outline.parts[part];
    return toMesh(surface, obj.spellings(name)[0], materialNumbers.get(material) ?? 0);
  });
  const model = { meshes, materials, textures: Object.fromEntries(textures) };
  return { model, figures, written };
}
