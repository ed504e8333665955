import type { ImportedCar } from '../../../control/formats/cars/ports';
import { Refusal, type Message } from '../../../control/words/message';
import { pickedFiles } from '../files/given-file';
import { causeOf } from '../source';
import { browserImages } from './browser-images';
import { carFromFiles } from './import-car';

export type WorkerReport =
  | { kind: 'progress'; share: number }
  | { kind: 'done'; imported: ImportedCar }
  | { kind: 'refused'; reason: Message };

function report(message: WorkerReport): void {
  self.postMessage(message);
}

self.onmessage = async ({ data: files }: MessageEvent<File[]>) => {
  try {
    const onProgress = (share: number): void => report({ kind: 'progress', share });
    report({
      kind: 'done',
      imported: await carFromFiles(pickedFiles(files), browserImages, onProgress),
    });
  } catch (error) {
    const crash: Message = { key: 'modelImportFailed', values: { cause: causeOf(error) } };
    report({ kind: 'refused', reason: error instanceof Refusal ? error.reason : crash });
  }
};
