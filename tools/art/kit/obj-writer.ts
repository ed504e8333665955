import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { countTriangles, type Material, type Part } from './part';

/** Decimal places. Fewer make a smaller download. */
export interface Precision {
  position?: number;
  /** 'none' leaves them out. */
  normal?: number | 'none';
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

/** The distinct lines of one kind. Faces count back to them, which compresses far better. */
class Lines {
  private readonly places = new Map<string, number>();

  constructor(private readonly file: string[]) {}

  add(line: string): void {
    if (this.places.has(line)) return;
    this.places.set(line, this.places.size);
    this.file.push(line);
  }

  stepsBack(line: string): number {
    return (this.places.get(line) ?? 0) - this.places.size;
  }
}

function objText(parts: Part[], mtlFile: string, { position = 3, normal = 2 }: Precision): string {
  const file = [`mtllib ${mtlFile}`];
  const kinds = [new Lines(file), new Lines(file), new Lines(file)];
  const coloured = parts.some((part) => part.colours);
  const linesOf = (part: Part, at: number): string[] => {
    const colour = coloured ? ` ${compact(part.colours?.[at] ?? [1, 1, 1], COLOUR_DECIMALS)}` : '';
    return [
      `v ${compact(part.positions[at], position)}${colour}`,
      part.uvs ? `vt ${compact(part.uvs[at], UV_DECIMALS)}` : '',
      normal === 'none' ? '' : `vn ${compact(part.normals[at], normal)}`,
    ];
  };
  const writeFace = (corners: string[][]): void => {
    for (const lines of corners) lines.forEach((line, kind) => line && kinds[kind].add(line));
    const references = corners.map((lines) =>
      lines
        .map((line, kind) => line && kinds[kind].stepsBack(line))
        .join('/')
        .replace(/\/+$/, ''),
    );
    file.push(`f ${references.join(' ')}`);
  };
  for (const name of new Set(parts.map((part) => part.name))) {
    file.push(`o ${name}`);
    for (const part of parts.filter((candidate) => candidate.name === name)) {
      file.push(`usemtl ${part.material.name}`);
      for (const face of facesOf(part)) writeFace(face.map((at) => linesOf(part, at)));
    }
  }
  return `${file.join('\n')}\n`;
}

/** Neighbouring triangles that fan out from one corner make a quad, which is shorter to write. */
function facesOf({ triangles, quads }: Part): number[][] {
  if (!quads) return triangles;
  const faces: number[][] = [];
  for (const [a, b, c] of triangles) {
    const last = faces.at(-1);
    if (last?.length === 3 && last[0] === a && last[2] === b) last.push(c);
    else faces.push([a, b, c]);
  }
  return faces;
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
