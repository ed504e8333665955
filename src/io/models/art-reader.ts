import type { ModelData } from '../../control/formats/cars/model-data';
import { Refusal } from '../../control/words/message';
import type { ArtAnswer, ArtRequest } from './art-worker';

/** Fetches and parses the game's models in a worker, where that costs no frame. */
export class ArtReader {
  private worker: Worker | undefined;

  constructor(private readonly urls: ReadonlyMap<string, string>) {}

  /** Nothing, if the worker itself did not arrive. The next call asks for it again. */
  read(path: string): Promise<ModelData | undefined> {
    const worker = (this.worker ??= new Worker(
      /* webpackChunkName: "art-reader" */ new URL('./art-worker.ts', import.meta.url),
    ));
    const { port1, port2 } = new MessageChannel();
    return new Promise<ModelData | undefined>((resolve, reject) => {
      const giveUp = (event: Event): void => {
        event.preventDefault();
        worker.terminate();
        if (this.worker === worker) this.worker = undefined;
        resolve(undefined);
      };
      worker.addEventListener('error', giveUp);
      port1.onmessage = ({ data }: MessageEvent<ArtAnswer>) => {
        worker.removeEventListener('error', giveUp);
        if ('model' in data) resolve(data.model);
        else reject(new Refusal(data.reason));
      };
      worker.postMessage({ urls: this.urls, path } satisfies ArtRequest, [port2]);
    }).finally(() => port1.close());
  }
}
