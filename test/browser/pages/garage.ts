import { carImporter } from '../../../src/io/models/car-importer';
import { carShelf } from '../../../src/io/models/car-shelf';
import { DatabaseShelf } from '../../../src/io/storage/database-shelf';

const kit = {
  importer: carImporter,
  shelf: carShelf,
  /** The shelf's records as they are stored. */
  database: new DatabaseShelf('cars'),
  toFiles: (files: Record<string, number[] | string>) =>
    Object.entries(files).map(
      ([name, content]) =>
        new File([typeof content === 'string' ? content : new Uint8Array(content)], name),
    ),
  /** The key of the Refusal that `work` ends in. */
  refusal: (work: Promise<unknown>) =>
    work.then(
      () => 'accepted',
      (error) => error.reason.key,
    ),
};

declare global {
  var garage: typeof kit;
}
globalThis.garage = kit;
