import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import { Refusal, translate } from '../../control/words/message';
import { withoutEnding } from './file-finder';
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
    // Asking for the likely MTL now saves a round trip. If it fails, that shows when it is read.
    const likelyPath = `${withoutEnding(path)}.mtl`;
    const likely = urls.has(likelyPath) ? bytes(likelyPath) : undefined;
    likely?.catch(() => undefined);
    const source: ModelSource = {
      paths: [...urls.keys()],
      read: (file) => (file === likelyPath && likely ? likely : bytes(file)),
      decode: (content) => unicodeText(new TextDecoder().decode(content)),
    };
    const warnings = new Warnings();
    const reading = await readModel(source, path, warnings);
    for (const warning of warnings.list()) console.warn(`${path}: ${translate('en', warning)}`);
    return reading.model;
  }

  return { bytes, model };
}

async function fetchBytes(url: string | undefined): Promise<Bytes> {
  if (url === undefined) throw new Error('ENOENT');
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function failure(file: string, cause: string): Refusal {
  return new Refusal({ key: 'assetFailed', values: { file, cause } });
}
