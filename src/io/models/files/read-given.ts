import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import type { ModelData } from '../../../control/formats/cars/model-data';
import { Refusal } from '../../../control/words/message';
import { baseName, folderOf } from '../file-finder';
import { readModel, type ModelReading } from '../read-model';
import type { ModelSource, OnProgress } from '../source';
import { excerpt } from '../statements';
import type { Warnings } from '../warnings';
import { decodeText } from './encodings';
import { glanceAtTriangles } from './first-glance';
import { formatOf, requireFormat } from './formats';
import { checkSize, largest, totalSize, type GivenFile } from './given-file';
import { readImageHeader } from './image-header';
import { listZip } from './zip';

/** A player's OBJ file, with the files that it may use. */
export interface Chosen {
  obj: GivenFile;
  files: readonly GivenFile[];
}

/** Model sites hand out a zip of textures with the author's own zip inside. */
const DEEPEST_ZIP = 2;
const MAC_CLUTTER = /(^|\/)(__MACOSX\/|\._)/;
const isObj = ({ path }: GivenFile): boolean => /\.obj(\.txt)?$/i.test(path);
const isZip = ({ path }: GivenFile): boolean => /\.zip$/i.test(path);

/** Finds the model among the given files, looking inside zips until there is one. */
export async function chooseObj(given: readonly GivenFile[], warnings: Warnings): Promise<Chosen> {
  let files = given.filter(({ path }) => !MAC_CLUTTER.test(path));
  for (let depth = 0; depth < DEEPEST_ZIP && !files.some(isObj) && files.some(isZip); depth++) {
    const zip = largest(files.filter(isZip));
    files = [...files.filter((file) => file !== zip), ...(await openZip(zip))];
    checkSize(totalSize(files), zip.path);
  }
  const objs = files.filter(isObj);
  if (objs.length === 0) return refuseWithoutObj(given);
  const obj = largest(objs);
  if (objs.length > 1) {
    warnings.add({ key: 'modelSeveralObjs', values: { count: objs.length, name: obj.path } });
  }
  return { obj, files };
}

async function openZip(zip: GivenFile): Promise<GivenFile[]> {
  checkSize(zip.size(), zip.path);
  const bytes = await zip.read();
  requireFormat('ZIP', bytes, zip.path);
  return listZip(bytes, zip.path)
    .filter(({ path }) => !MAC_CLUTTER.test(path))
    .map((file) => ({ ...file, path: folderOf(zip.path) + file.path }));
}

async function refuseWithoutObj(given: readonly GivenFile[]): Promise<never> {
  const [first] = given;
  if (given.length === 1 && !isZip(first)) {
    checkSize(first.size(), first.path);
    const format = formatOf(await first.read());
    const values = { file: first.path, format: format ?? '', expected: 'OBJ' };
    if (format) throw new Refusal({ key: 'modelOtherFormat', values });
  }
  const file = excerpt(given.map(({ path }) => baseName(path)).join(', '));
  throw new Refusal({ key: 'modelNoObj', values: { file } });
}

/** Reads a stranger's model: any encoding, within the limits, and with only usable textures. */
export async function readChosen(
  { obj, files }: Chosen,
  warnings: Warnings,
  onProgress?: OnProgress,
): Promise<ModelReading> {
  const reading = await readModel(limitedSource(obj, files), obj.path, warnings, onProgress);
  if (reading.figures.area === 0) {
    throw new Refusal({ key: 'modelNoArea', values: { file: obj.path } });
  }
  return { ...reading, model: withUsableTextures(reading.model, warnings) };
}

function limitedSource(obj: GivenFile, files: readonly GivenFile[]): ModelSource {
  const byPath = new Map([...files, obj].map((file) => [file.path, file]));
  let bytesRead = 0;
  return {
    paths: [...byPath.keys()],
    async read(path) {
      const file = byPath.get(path);
      if (!file) throw new Error(`${path} is not among the files given.`);
      bytesRead += file.size();
      checkSize(bytesRead, obj.path);
      return file.read();
    },
    decode(bytes, path) {
      if (path === obj.path) {
        requireFormat('OBJ', bytes, path);
        glanceAtTriangles(bytes, path);
      }
      return decodeText(bytes);
    },
  };
}

/** The maps still name a texture that is dropped here, as they do in the file. */
function withUsableTextures(model: ModelData, warnings: Warnings): ModelData {
  const limit = MODEL_LIMITS.textureSide;
  const usable = Object.entries(model.textures).filter(([name, bytes]) => {
    const header = readImageHeader(bytes);
    if (header && header.width * header.height <= limit * limit) return true;
    warnings.add({ key: header ? 'modelHugeTexture' : 'modelBadTexture', values: { name, limit } });
    return false;
  });
  return { ...model, textures: Object.fromEntries(usable) };
}
