import type { Assets, ModelData } from '../control/formats/cars/model-data';
import { ArtReader } from './models/art-reader';
import { fetchedAssets, type LoadProgress } from './models/fetched-assets';
import { smallFirst } from './models/small-first';

export interface PageAssets extends Assets {
  /** Starts on models before they are asked for. A failure shows only then. */
  readAhead(paths: readonly string[]): void;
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
  const ahead = new Map<string, Promise<ModelData>>();
  return {
    bytes: plain.bytes,
    async model(path) {
      if (reader) return (await reader.read(path)) ?? plain.model(path);
      return ahead.get(path) ?? firstModel(path);
    },
    readAhead(paths) {
      for (const path of paths) ahead.set(path, firstModel(path));
      for (const model of ahead.values()) model.catch(() => undefined);
    },
    endFirstLoad() {
      reader ??= new ArtReader(urls);
      ahead.clear();
      notePlay();
    },
  };
}
