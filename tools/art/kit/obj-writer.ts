import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { countTriangles, type Material, type Part } from './part';

/** Decimal places. Fewer make a smaller download. */
export interface Precision {
  position?: number;
  normal?: number;
}

const COLOUR_DECIMALS = 2;
const UV_DECIMALS = 3;

/** Writes `path` (an .obj) and its .mtl beside it, and prints what they weigh. */
export function writeModel(path: string, parts: Part[], precision: Precision = {}): void {
  const mtlPath = path.replace(/\.obj$/, '.mtl');
  const obj = objText(parts, basename(mtlPath), precision);
  const mtl = mtlText(parts.map((part) => part.material));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, obj);
  writeFileSync(mtlPath, mtl);
  const kilobytes = (brotliCompressSync(obj + mtl).length / 1000).toFixed(1);
  console.log(`${path}: ${countTriangles(parts)} triangles, ${kilobytes} KB brotli`);
}

/** The distinct lines of one kind, numbered from 1 as faces refer to them. */
class Lines {
  readonly numbers = new Map<string, number>();

  numberOf(line: string): number {
    const number = this.numbers.get(line) ?? this.numbers.size + 1;
    this.numbers.set(line, number);
    return number;
  }
}

function objText(parts: Part[], mtlFile: string, { position = 3, normal = 2 }: Precision): string {
  const [points, uvs, normals] = [new Lines(), new Lines(), new Lines()];
  const coloured = parts.some((part) => part.colours);
  const corner = (part: Part, at: number): string => {
    const colour = coloured ? ` ${compact(part.colours?.[at] ?? [1, 1, 1], COLOUR_DECIMALS)}` : '';
    return [
      points.numberOf(`v ${compact(part.positions[at], position)}${colour}`),
      part.uvs ? uvs.numberOf(`vt ${compact(part.uvs[at], UV_DECIMALS)}`) : '',
      normals.numberOf(`vn ${compact(part.normals[at], normal)}`),
    ].join('/');
  };
  const objects = [...new Set(parts.map((part) => part.name))].flatMap((name) => [
    `o ${name}`,
    ...parts
      .filter((part) => part.name === name)
      .flatMap((part) => [
        `usemtl ${part.material.name}`,
        ...part.triangles.map((face) => `f ${face.map((at) => corner(part, at)).join(' ')}`),
      ]),
  ]);
  const vertices = [points, uvs, normals].flatMap((lines) => [...lines.numbers.keys()]);
  return [`mtllib ${mtlFile}`, ...vertices, ...objects, ''].join('\n');
}

function mtlText(materials: Material[]): string {
  const distinct = new Map(materials.map((material) => [material.name, material]));
  const entries = [...distinct.values()].map((material) => [
    `newmtl ${material.name}`,
    'Ka 1 1 1',
    `Kd ${channels(material.diffuse)}`,
    `Ks ${channels(material.specular ?? '#000000')}`,
    `Ke ${channels(material.emissive ?? '#000000')}`,
    `Ns ${material.shininess ?? 10}`,
    `d ${material.opacity ?? 1}`,
    ...(material.diffuseMap ? [`map_Kd ${material.diffuseMap}`] : []),
    '',
  ]);
  return entries.flat().join('\n');
}

function channels(hex: string): string {
  const values = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  return compact(values, 3);
}

function compact(values: number[], decimals: number): string {
  return values.map((value) => Number(value.toFixed(decimals))).join(' ');
}
