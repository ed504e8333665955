import type { ModelData } from '../../control/formats/cars/model-data';
import { Refusal, type Message } from '../../control/words/message';
import { fetchedAssets } from './fetched-assets';
import { causeOf } from './source';

export interface ArtRequest {
  urls: ReadonlyMap<string, string>;
  path: string;
}

export type ArtAnswer = { model: ModelData } | { reason: Message };

self.onmessage = async ({ data: { urls, path }, ports: [port] }: MessageEvent<ArtRequest>) => {
  const answer = (message: ArtAnswer): void => port.postMessage(message);
  try {
    answer({ model: await fetchedAssets(urls).model(path) });
  } catch (error) {
    const crash: Message = { key: 'assetFailed', values: { file: path, cause: causeOf(error) } };
    answer({ reason: error instanceof Refusal ? error.reason : crash });
  }
};
