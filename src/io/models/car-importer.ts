import type { CarImporter, ImportedCar } from '../../control/formats/cars/ports';
import { Refusal } from '../../control/words/message';
import type { WorkerReport } from './car/worker';
import { pickedFiles } from './files/given-file';
import { causeOf, type OnProgress } from './source';

/** Nothing of the importer is downloaded until it is used. */
export const carImporter: CarImporter = {
  async read(files, onProgress, signal) {
    // Too much is refused at once, without waiting for the worker to download.
    pickedFiles(files);
    // A worker for each import: ending it gives back all the memory that a heavy model took.
    const worker = new Worker(
      /* webpackChunkName: "importer" */ new URL('./car/worker.ts', import.meta.url),
    );
    return runImport(worker, files, onProgress, signal).finally(() => worker.terminate());
  },

  async export(car) {
    const { exportCar } = await import(/* webpackChunkName: "exporter" */ './car/export-car').catch(
      (error: unknown) => Promise.reject(notLoaded('exporter.js', error)),
    );
    return exportCar(car);
  },
};

function runImport(
  worker: Worker,
  files: readonly File[],
  onProgress: OnProgress,
  signal: AbortSignal | undefined,
): Promise<ImportedCar> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data: report }: MessageEvent<WorkerReport>) => {
      if (report.kind === 'progress') onProgress(report.share);
      else if (report.kind === 'done') resolve(report.imported);
      else reject(new Refusal(report.reason));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that never arrived leaves no message.
      reject(notLoaded('importer.js', event.message ?? 'NetworkError'));
    };
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage([...files]);
  });
}

function notLoaded(file: string, error: unknown): Refusal {
  return new Refusal({ key: 'assetFailed', values: { file, cause: causeOf(error) } });
}
