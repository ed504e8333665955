import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Assets } from '../../src/control/formats/cars/model-data';
import { readModel } from '../../src/io/models/read-model';
import { unicodeText, type ModelSource } from '../../src/io/models/source';

/** The game's art straight from a folder, for tests in Node. */
export function diskAssets(folder: string): Assets {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const source: ModelSource = {
    paths: entries.map((path) => path.replace(/\\/g, '/')),
    read: async (path) => new Uint8Array(await readFile(join(folder, path))),
    decode: (bytes) => unicodeText(new TextDecoder().decode(bytes)),
  };
  return { bytes: source.read, model: async (path) => (await readModel(source, path)).model };
}
