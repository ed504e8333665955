import type { MapSlot, MaterialData, Rgb, TextureMap } from '../../control/formats/cars/model-data';
import { clamp } from '../../model/arithmetic';
import { BRIGHTEST_UNIT_COLOUR } from './obj/vertex-lists';
import type { TextFile } from './source';
import {
  forEachStatement,
  leadingNumbers,
  nameOf,
  oddLine,
  parseNumber,
  unquote,
  wordsOf,
  type Statement,
} from './statements';
import type { Warnings } from './warnings';

// Babylon's MTL reader requests every texture path that it meets and misses half of the fields,
// so materials are read here.

/** A material's statements, which are read only if the model uses it. */
export type Definition = Statement[];

const COLOURS = new Map<string, 'ambient' | 'diffuse' | 'specular' | 'emissive'>([
  ['ka', 'ambient'],
  ['kd', 'diffuse'],
  ['ks', 'specular'],
  ['ke', 'emissive'],
]);
const MAPS = new Map<string, MapSlot>([
  ['map_ka', 'ambient'],
  ['map_kd', 'diffuse'],
  ['map_ks', 'specular'],
  ['map_ns', 'shininess'],
  ['map_d', 'opacity'],
  ['map_opacity', 'opacity'],
  ['map_bump', 'bump'],
  ['bump', 'bump'],
  // The shader takes a normal map in place of a height map.
  ['norm', 'bump'],
]);
const NUMBER_OPTION = /^-(o|s|t|mm|bm|boost|texres)$/;
const WORD_OPTION = /^-(blendu|blendv|cc|clamp|imfchan|type|colorspace)$/;
const BYTE_MAX = 255;
/** An exponent of 0 is undefined in a shader where the highlight ends. */
const SHININESS = { least: 1, usual: 32, most: 1000 };
export const PLAIN_GREY = 0.8;

export function plainMaterial(name: string, brightness: number): MaterialData {
  return {
    name,
    ambient: [1, 1, 1],
    diffuse: [brightness, brightness, brightness],
    specular: [0, 0, 0],
    emissive: [0, 0, 0],
    shininess: SHININESS.usual,
    opacity: 1,
    maps: {},
  };
}

export function listDefinitions({ path, text }: TextFile): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  let current: Definition | undefined;
  forEachStatement(path, text, (statement) => {
    if (statement.keyword === 'newmtl') definitions.set(unquote(nameOf(statement)), (current = []));
    else current?.push(statement);
  });
  return definitions;
}

/** Each map's `file` is still as written. */
export function readMaterial(
  name: string,
  definition: Definition,
  warnings: Warnings,
): MaterialData {
  const isTextured = definition.some(({ keyword }) => keyword === 'map_kd');
  const material = plainMaterial(name, isTextured ? 1 : PLAIN_GREY);
  let dissolve: number | undefined;
  let transparency = 0;
  for (const statement of definition) {
    const { keyword } = statement;
    const colour = COLOURS.get(keyword);
    const slot = MAPS.get(keyword);
    const first = (): number | undefined => numbersOf(statement, 1, warnings)[0];
    if (colour) material[colour] = readColour(statement, warnings) ?? material[colour];
    else if (keyword === 'ns') material.shininess = first() ?? material.shininess;
    else if (keyword === 'd') dissolve = first() ?? dissolve;
    else if (keyword === 'tr') transparency = first() ?? 0;
    else if (slot) {
      const map = readMap(statement, warnings);
      if (map.file) material.maps[slot] = map;
    }
  }
  // Without its map, which we do not read, a glow meant for the lamps would cover everything.
  if (definition.some(({ keyword }) => keyword === 'map_ke')) material.emissive = [0, 0, 0];
  material.shininess = clamp(material.shininess, SHININESS.least, SHININESS.most);
  // MeshLab writes "Tr 1" for a solid material, and nobody means an invisible one.
  material.opacity = clamp(dissolve ?? (transparency < 1 ? 1 - transparency : 1), 0, 1);
  return material;
}

/** Whatever follows the numbers is passed over, and so are they if it comes too soon. */
function numbersOf(statement: Statement, needed: number, warnings: Warnings): number[] {
  const words = wordsOf(statement).filter((word) => word !== '-halo' && word !== 'xyz');
  if (words[0] === 'spectral') return [];
  const numbers = leadingNumbers(words);
  if (numbers.length === words.length) return numbers;
  warnings.add(oddLine(statement));
  return numbers.length < needed ? [] : numbers;
}

function readColour(statement: Statement, warnings: Warnings): Rgb | undefined {
  const numbers = numbersOf(statement, 3, warnings);
  if (numbers.length === 0) return undefined;
  const [red, green = red, blue = red] = numbers;
  // Only a surface's own colour can be told to count to 255: lights are often brighter than 1.
  const inBytes = statement.keyword === 'kd' && Math.max(red, green, blue) > BRIGHTEST_UNIT_COLOUR;
  const unit = (value: number): number => clamp(inBytes ? value / BYTE_MAX : value, 0, 1);
  return [unit(red), unit(green), unit(blue)];
}

function isMeantAsNumber(word: string): boolean {
  return !Number.isNaN(parseNumber(word)) || /^[+-]?(nan|inf)$/i.test(word);
}

/** Options may stand before or after the file's name, and whatever is no option is the name. */
function readMap(statement: Statement, warnings: Warnings): TextureMap {
  const words = nameOf(statement).split(' ');
  const options = new Map<string, number[]>();
  const name: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const option = words[at].toLowerCase();
    if (NUMBER_OPTION.test(option)) {
      const values: string[] = [];
      const most = option.length === 2 ? 3 : option === '-mm' ? 2 : 1;
      while (values.length < most && isMeantAsNumber(words[at + 1] ?? 'none')) {
        values.push(words[++at]);
      }
      const numbers = leadingNumbers(values);
      if (numbers.length < values.length) warnings.add(oddLine(statement));
      options.set(option, numbers);
    } else if (WORD_OPTION.test(option)) {
      at++;
    } else {
      name.push(words[at]);
    }
  }
  const pair = (option: string, usual: number): [number, number] => {
    const [u = usual, v = usual] = options.get(option) ?? [];
    return [u, v];
  };
  return {
    file: unquote(name.join(' ')),
    scale: pair('-s', 1),
    offset: pair('-o', 0),
    bumpStrength: options.get('-bm')?.[0] ?? 1,
  };
}
