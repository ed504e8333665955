import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import { Refusal, translate } from '../../control/words/message';
import { claimDownload } from './early-downloads';
import { folderOf, withoutEnding } from './file-finder';
import { readModel } from './read-model';
import { causeOf, unicodeText, type Bytes, type ModelSource } from './source';
import { Warnings } from './warnings';

export type LoadProgress = (loaded: number, requested: number) => void;

/** Art from the given addresses, by path. Only downloads under way are kept, so a retry asks again. */
export function fetchedAssets(
  urls: ReadonlyMap<string, string>,
  onProgress?: LoadProgress,
): Assets {
  const underWay = new Map<string, Promise<Bytes>>();
  let loaded = 0;
  let requested = 0;

  async function download(path: string): Promise<Bytes> {
    onProgress?.(loaded, ++requested);
    try {
      const content = await fetchBytes(urls.get(path));
      onProgress?.(++loaded, requested);
      return content;
    } catch (error) {
      requested--;
      throw failure(path, causeOf(error));
    }
  }

  function bytes(path: string): Promise<Bytes> {
    const content = underWay.get(path) ?? download(path).finally(() => underWay.delete(path));
    underWay.set(path, content);
    return content;
  }

  async function model(path: string): Promise<ModelData> {
    // Asking at once for the likely MTL and its pictures saves waiting for the OBJ to name them.
    const ahead = new Map<string, Promise<Bytes>>();
    const askAhead = (file: string): Promise<Bytes> | undefined => {
      if (urls.has(file) && !ahead.has(file)) ahead.set(file, bytes(file));
      // If it fails, that shows when it is read.
      ahead.get(file)?.catch(() => undefined);
      return ahead.get(file);
    };
    askAhead(`${withoutEnding(path)}.mtl`)?.then(
      (library) => picturesIn(library).forEach((name) => askAhead(folderOf(path) + name)),
      () => undefined,
    );
    const source: ModelSource = {
      paths: [...urls.keys()],
      read: (file) => ahead.get(file) ?? bytes(file),
      decode: (content) => unicodeText(new TextDecoder().decode(content)),
    };
    const warnings = new Warnings();
    const reading = await readModel(source, path, warnings);
    for (const warning of warnings.list()) console.warn(`${path}: ${translate('en', warning)}`);
    return reading.model;
  }

  return { bytes, model };
}

function picturesIn(library: Bytes): string[] {
  return new TextDecoder().decode(library).match(/\S+\.(png|jpg|webp)$/gm) ?? [];
}

async function fetchBytes(url: string | undefined): Promise<Bytes> {
  if (url === undefined) throw new Error('ENOENT');
  const response = await claimDownload(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function failure(file: string, cause: string): Refusal {
  return new Refusal({ key: 'assetFailed', values: { file, cause } });
}
