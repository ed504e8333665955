import type { Assets } from '../control/formats/cars/model-data';
import { ArtReader } from './models/art-reader';
import { fetchedAssets, type LoadProgress } from './models/fetched-assets';
import { smallFirst } from './models/small-first';

export interface PageAssets extends Assets {
  /** Fetches the full-size pictures, and has later models parsed in a worker, to spare the frames. */
  endFirstLoad(): void;
}

/** The game's own art, from the hashed addresses that the build gave the files under `assets/`. */
export function createAssets(onProgress?: LoadProgress): PageAssets {
  const files = import.meta.webpackContext('../../assets', {
    recursive: true,
    regExp: /^\.\/(?!brand\/|choices\/).*\.(obj|mtl|png|jpg|webp|ogg|mp3)$/,
  });
  const urls = new Map(files.keys().map((key) => [key.slice('./'.length), String(files(key))]));
  const plain = fetchedAssets(urls);
  let reader: ArtReader | undefined;
  let notePlay: () => void;
  const firstModel = smallFirst(urls, new Promise((resolve) => (notePlay = resolve)), onProgress);
  return {
    bytes: plain.bytes,
    model: async (path) =>
      reader ? ((await reader.read(path)) ?? plain.model(path)) : firstModel(path),
    endFirstLoad() {
      reader ??= new ArtReader(urls);
      notePlay();
    },
  };
}
