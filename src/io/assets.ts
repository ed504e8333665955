import type { Assets } from '../control/formats/cars/model-data';
import { fetchedAssets, type LoadProgress } from './models/fetched-assets';

/** The game's own art, from the hashed addresses that the build gave the files under `assets/`. */
export function createAssets(onProgress?: LoadProgress): Assets {
  const files = import.meta.webpackContext('../../assets', {
    recursive: true,
    regExp: /^\.\/(?!brand\/|choices\/).*\.(obj|mtl|png|jpg|webp|ogg|mp3)$/,
  });
  const urls = new Map(files.keys().map((key) => [key.slice('./'.length), String(files(key))]));
  return fetchedAssets(urls, onProgress);
}
