import type { ModelData } from '../../../control/formats/cars/model-data';
import type { OnProgress } from '../source';
import type { Warnings } from '../warnings';
import { undoExporterHabits } from './exporter-habits';
import type { ImageCodec } from './images';
import { fromShell, toShell } from './shell';
import { isHeavy, simplifyCarefully, simplifyRoughly } from './simplify';
import { isTextured, surplusMaterials, TextureWorks } from './textures';

export interface Shaping {
  codec: ImageCodec;
  warnings: Warnings;
  onProgress?: OnProgress;
}

/** Brings a model within CAR_BUDGET. One that has been through here comes through unchanged. */
export async function lighten(
  original: ModelData,
  { codec, warnings, onProgress }: Shaping,
  alpha: 'cuts out' | 'ignored',
): Promise<ModelData> {
  const works = new TextureWorks(codec, warnings);
  const mended = undoExporterHabits(original, warnings);
  const fewTextures = await works.bake(mended, surplusMaterials(mended));
  onProgress?.(1 / 4);
  const light = { ...fewTextures, ...(await withFewTriangles(fewTextures, works, warnings)) };
  onProgress?.(3 / 4);
  return works.shrink(alpha === 'cuts out' ? await works.cutOut(light) : light);
}

async function withFewTriangles(
  model: ModelData,
  works: TextureWorks,
  warnings: Warnings,
): Promise<Omit<ModelData, 'textures'>> {
  const shell = toShell(model);
  if (!isHeavy(shell)) return fromShell(shell);
  let light = await simplifyCarefully(shell);
  if (!light && model.materials.some(isTextured)) {
    // A scan's texture may be cut into more patches than there are triangles to spare.
    return withFewTriangles(
      await works.bake(model, new Set(model.materials.keys())),
      works,
      warnings,
    );
  }
  light ??= await simplifyRoughly(shell);
  warnings.add({
    key: 'modelSimplified',
    values: { before: countTriangles(model), after: countTriangles(light) },
  });
  return light;
}

function countTriangles({ meshes }: Pick<ModelData, 'meshes'>): string {
  return meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0).toLocaleString('en');
}
