import type { Vector } from '../../../control/formats/cars/bounds';
import { ABSENT, type Outline } from './outline';

/**
 * Some of a file's triangles as an OBJ text of their own, in the one form that the plugin reads
 * without loss. It keeps vertex colours on `v/vt/vn` faces only if the indices are negative, and it
 * tells a position's corners apart by their normal's index alone, so each pairing of a texture
 * coordinate with a normal gets its own lines. An absent one is written as zeros.
 */
export function plainText(outline: Outline, triangleCorners: number[], origin: Vector): string {
  const { lists, corners } = outline;
  const { positions, colours, uvs, normals } = lists;
  const lines: string[] = [];
  const vertices = new Map<number, number>();
  const pairings = new Map<number, number>();

  const addVertex = (v: number): void => {
    const at = v * 3;
    const place = `${positions[at] - origin[0]} ${positions[at + 1] - origin[1]} ${positions[at + 2] - origin[2]}`;
    lines.push(colours ? `v ${place} ${triple(colours, v)}` : `v ${place}`);
  };
  const addPairing = (vt: number, vn: number): void => {
    lines.push(vt === ABSENT ? 'vt 0 0' : `vt ${uvs[vt * 2]} ${uvs[vt * 2 + 1]}`);
    lines.push(vn === ABSENT ? 'vn 0 0 0' : `vn ${triple(normals, vn)}`);
  };

  const vertexOf: number[] = [];
  const pairingOf: number[] = [];
  for (const corner of triangleCorners) {
    const v = corners.v[corner];
    const vt = corners.vt[corner];
    const vn = corners.vn[corner];
    const pairing = (vt + 1) * (lists.seen.vn + 1) + vn + 1;
    if (!vertices.has(v)) addVertex(v);
    if (!pairings.has(pairing)) addPairing(vt, vn);
    vertexOf.push(ordinal(vertices, v));
    pairingOf.push(ordinal(pairings, pairing));
  }

  const word = (at: number): string => {
    const pairing = pairingOf[at] - pairings.size;
    return `${vertexOf[at] - vertices.size}/${pairing}/${pairing}`;
  };
  for (let at = 0; at < triangleCorners.length; at += 3) {
    lines.push(`f ${word(at)} ${word(at + 1)} ${word(at + 2)}`);
  }
  return lines.join('\n');
}

function triple(list: Float64Array, index: number): string {
  return `${list[index * 3]} ${list[index * 3 + 1]} ${list[index * 3 + 2]}`;
}

/** Numbers the keys in the order that they first come. */
function ordinal(known: Map<number, number>, key: number): number {
  const number = known.get(key) ?? known.size;
  if (number === known.size) known.set(key, number);
  return number;
}
