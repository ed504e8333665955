import * as v from 'valibot';
import { cleanName, type CustomCar } from '../../../control/formats/cars/custom-car';
import type { ImportedCar } from '../../../control/formats/cars/ports';
import { guessTurn } from '../../../control/formats/cars/turn';
import { baseName, folderOf, withoutEnding } from '../file-finder';
import type { GivenFile } from '../files/given-file';
import { chooseObj, readChosen, type Chosen } from '../files/read-given';
import type { OnProgress } from '../source';
import { Warnings } from '../warnings';
import { CarDetails, DETAILS_FILE } from './details';
import type { ImageCodec } from './images';
import { lighten } from './lighten';

/** How far along the import is when each stage ends. */
const DONE = { opening: 0.05, checking: 0.2, loading: 0.8 };
/** What exporters call every model. The zip's name says more. */
const GENERIC_NAME = /^(model|mesh|scene|untitled|tinker|obj|export|textured(_?output)?)$/i;

export async function carFromFiles(
  files: readonly GivenFile[],
  codec: ImageCodec,
  onProgress: OnProgress,
): Promise<ImportedCar> {
  const between =
    (from: number, to: number): OnProgress =>
    (share) =>
      onProgress(from + (to - from) * share);
  const warnings = new Warnings();
  const chosen = await chooseObj(files, warnings);
  onProgress(DONE.opening);
  const reading = await readChosen(chosen, warnings, between(DONE.checking, DONE.loading));
  onProgress(DONE.loading);
  const model = await lighten(reading.model, codec, warnings, between(DONE.loading, 1));
  const { name, turn } = (await exportedDetails(chosen)) ?? {
    name: nameFor(chosen.obj, files),
    turn: guessTurn(reading.model),
  };
  onProgress(1);
  return { car: { id: newId(), name, model, turn }, warnings: warnings.list() };
}

/** Without them the model is still a model, so details that cannot be read are passed over. */
async function exportedDetails({
  obj,
  files,
}: Chosen): Promise<Pick<CustomCar, 'name' | 'turn'> | undefined> {
  const file = files.find(({ path }) => path === folderOf(obj.path) + DETAILS_FILE);
  try {
    return file && v.parse(CarDetails, JSON.parse(new TextDecoder().decode(await file.read())));
  } catch {
    return undefined;
  }
}

function nameFor(obj: GivenFile, given: readonly GivenFile[]): string {
  const stem = ({ path }: GivenFile): string =>
    cleanName(withoutEnding(baseName(path)).replace(/_/g, ' '));
  const isGeneric = GENERIC_NAME.test(withoutEnding(baseName(obj.path)));
  return (isGeneric && given.length === 1 ? stem(given[0]) : stem(obj)) || 'OBJ';
}

/** Ids sort by age. `crypto.randomUUID` is missing on plain http. */
function newId(): string {
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${salt.toString(36)}`;
}
