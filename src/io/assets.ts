import type { Assets } from '../control/formats/cars/model-data';
import { ArtReader } from './models/art-reader';
import { fetchedAssets, type LoadProgress } from './models/fetched-assets';

export interface PageAssets extends Assets {
  /** From now on there are frames to protect. Until now, a worker would only have been slower. */
  parseInBackground(): void;
}

/** The game's own art, from the hashed addresses that the build gave the files under `assets/`. */
export function createAssets(onProgress?: LoadProgress): PageAssets {
  const files = import.meta.webpackContext('../../assets', {
    recursive: true,
    regExp: /^\.\/(?!brand\/|choices\/).*\.(obj|mtl|png|jpg|webp|ogg|mp3)$/,
  });
  const urls = new Map(files.keys().map((key) => [key.slice('./'.length), String(files(key))]));
  const { bytes, model } = fetchedAssets(urls, onProgress);
  let reader: ArtReader | undefined;
  return {
    bytes,
    model: async (path) => (reader && (await reader.read(path))) ?? model(path),
    parseInBackground: () => void (reader ??= new ArtReader(urls)),
  };
}
