import * as v from 'valibot';
import { cleanName, type CustomCar } from '../../../control/formats/cars/custom-car';
import type { ModelData } from '../../../control/formats/cars/model-data';
import type { ImportedCar } from '../../../control/formats/cars/ports';
import { baseName, folderOf, withoutEnding } from '../file-finder';
import type { GivenFile } from '../files/given-file';
import { chooseObj, readChosen, type Chosen } from '../files/read-given';
import type { OnProgress } from '../source';
import { Warnings } from '../warnings';
import { withoutBackdrop } from './backdrop';
import { CarDetails, DETAILS_FILE } from './details';
import { guessTurn } from './guess-turn';
import type { ImageCodec } from './images';
import { lighten, type Shaping } from './lighten';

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
  const shaping = { codec, warnings, onProgress: between(DONE.loading, 1) };
  const { name = nameFor(chosen.obj, files), ...car } = await shapeCar(
    chosen,
    reading.model,
    shaping,
  );
  onProgress(1);
  return { car: { id: newId(), name, ...car }, warnings: warnings.list() };
}

/** The model as the garage shows it. Only an export of ours comes with a name. */
export async function shapeCar(
  chosen: Chosen,
  original: ModelData,
  shaping: Shaping,
): Promise<Omit<CustomCar, 'id' | 'name'> & { name?: string }> {
  const details = await exportedDetails(chosen);
  // An export is the car as its player last saw it, so nothing about it is guessed again.
  if (details) {
    const { name, turn, keepsColours } = details;
    return { name, model: await lighten(original, shaping, 'ignored'), turn, keepsColours };
  }
  const model = await lighten(withoutBackdrop(original, shaping.warnings), shaping, 'cuts out');
  return { model, turn: guessTurn(model), keepsColours: true };
}

/** Without them the model is still a model, so details that cannot be read are passed over. */
async function exportedDetails({
  obj,
  files,
}: Chosen): Promise<Omit<CustomCar, 'id' | 'model'> | undefined> {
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
