import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import { fetchedAssets, type LoadProgress } from './fetched-assets';
import { folderOf } from './file-finder';

const smallPathOf = (path: string): string => path.replace(/\.webp$/, '-small$&');

/** Reads models with the `-small` version of each picture that has one, and the real one to follow. */
export function smallFirst(
  urls: ReadonlyMap<string, string>,
  canPlay: Promise<void>,
  onProgress?: LoadProgress,
): Assets['model'] {
  const full = fetchedAssets(urls);
  const smallUrls = new Map(
    [...urls].map(([path, url]) => [path, urls.get(smallPathOf(path)) ?? url]),
  );
  const small = fetchedAssets(smallUrls, onProgress);
  return async (path): Promise<ModelData> => {
    const model = await small.model(path);
    const sharperTextures: ModelData['sharperTextures'] = {};
    for (const file of Object.keys(model.textures)) {
      const picture = folderOf(path) + file;
      if (smallUrls.get(picture) === urls.get(picture)) continue;
      // After a failure the small one stays.
      sharperTextures[file] = canPlay.then(() => full.bytes(picture)).catch(() => undefined);
    }
    return { ...model, sharperTextures };
  };
}
