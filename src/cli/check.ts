import { parseArgs } from 'node:util';
import { CAR_BUDGET, MODEL_LIMITS } from '../control/formats/cars/limits';
import type { MaterialData, Rgb } from '../control/formats/cars/model-data';
import type { Turn } from '../control/formats/cars/turn';
import { translate, type Message } from '../control/words/message';
import type { ImageCodec } from '../io/models/car/images';
import { shapeCar } from '../io/models/car/import-car';
import { chooseOnDisk } from '../io/models/files/on-disk';
import { readChosen } from '../io/models/files/read-given';
import type { Measurements } from '../io/models/obj/geometry';
import { Warnings } from '../io/models/warnings';

const USAGE = 'canyon-bumpers check FILE [--json]';
const HELP = `Usage: ${USAGE}

Reads a car model (.obj or .zip) as the game does, and reports what is in it.
The limits are ${MODEL_LIMITS.megabytes} MB unpacked and ${grouped(MODEL_LIMITS.triangles)} triangles.

  --json  print { triangles, materials, size, area, warnings, car }`;
/** Enough for any file's numbers, and short of where sums of doubles show their rounding. */
const DIGITS = { json: 10, text: 4 };

/** The summary's first line tells of the budget, and a sound model has no warnings. */
const BUDGET_NOTES: Message['key'][] = ['modelSimplified', 'modelBaked'];
/** Node decodes no images, and no material's colour depends on one: each stands as a white dot. */
const BLANK_IMAGES: ImageCodec = {
  decode: async () => ({ width: 1, height: 1, data: new Uint8ClampedArray(4).fill(255) }),
  encodePng: async () => new Uint8Array(),
};

/** The car as the garage shows it. */
interface CarReport {
  triangles: number;
  colours: string[];
  turn: Turn;
}

interface MaterialReport {
  name: string;
  diffuse: Rgb;
  opacity: number;
  textures: string[];
}

export interface ModelReport extends Measurements {
  materials: MaterialReport[];
  warnings: string[];
  car: CarReport;
}

export async function check(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(HELP);
  if (positionals.length !== 1) throw new Error(`check takes one .obj or .zip file: ${USAGE}`);
  const report = await reportOn(positionals[0]);
  console.log(values.json ? asJson(report) : asText(report));
}

async function reportOn(path: string): Promise<ModelReport> {
  const warnings = new Warnings();
  const chosen = await chooseOnDisk(path, warnings);
  const { model, figures, written } = await readChosen(chosen, warnings);
  const car = await shapeCar(chosen, model, { codec: BLANK_IMAGES, warnings });
  return {
    triangles: figures.triangles,
    // The nameless material is the game's stand-in for none, and is not in the file.
    materials: written.filter(({ name }) => name !== '').map(reportMaterial),
    size: figures.size,
    area: figures.area,
    warnings: warnings
      .list()
      .filter(({ key }) => !BUDGET_NOTES.includes(key))
      .map((warning) => translate('en', warning)),
    car: {
      triangles: car.model.meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0),
      colours: car.model.materials.map(({ diffuse }) => asHex(diffuse)),
      turn: car.turn,
    },
  };
}

function reportMaterial({ name, diffuse, opacity, maps }: MaterialData): MaterialReport {
  const textures = [...new Set(Object.values(maps).map(({ file }) => file))];
  return { name, diffuse, opacity, textures };
}

function asHex(colour: Rgb): string {
  return `#${Buffer.from(colour.map((channel) => Math.round(channel * 255))).toString('hex')}`;
}

function asJson(report: ModelReport): string {
  return JSON.stringify(report, (_, value: unknown) =>
    typeof value === 'number' ? rounded(value, DIGITS.json) : value,
  );
}

function asText({ triangles, materials, size, area, warnings, car }: ModelReport): string {
  const short = (value: number): number => rounded(value, DIGITS.text);
  const note =
    triangles > CAR_BUDGET.triangles
      ? ` (the game simplifies it to ${grouped(CAR_BUDGET.triangles)})`
      : '';
  const lines = [
    `Triangles  ${grouped(triangles)}${note}`,
    `Size       ${size.map(short).join(' × ')}`,
    `Area       ${short(area)}`,
    ...materials.map(({ name, diffuse, opacity, textures }) =>
      [
        `Material   ${name}: Kd ${diffuse.map(short).join(' ')}`,
        `d ${short(opacity)}`,
        ...textures,
      ].join(', '),
    ),
    `Car        ${grouped(car.triangles)} triangles, tipped ${car.turn.tips}, spun ${car.turn.spins}`,
    ...warnings.map((warning) => `Warning    ${warning}`),
  ];
  // Names come from the file, and must not steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, '?')).join('\n');
}

function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

function grouped(count: number): string {
  return count.toLocaleString('en');
}
