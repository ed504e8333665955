import { boundsOf, type Bounds } from '../../../control/formats/cars/bounds';
import type { ModelData } from '../../../control/formats/cars/model-data';
import { joinSurfaces, splitSurface, toMesh, type MeshSurface } from '../mesh/surface';
import { firstEqualVertices } from '../mesh/weld';
import type { Warnings } from '../warnings';

/** A floor, and a few walls or light panels. */
const MOST_SLABS = 5;
/** A slab's thickness is at most this share of its width. */
const FLAT_SHARE = 0.05;
/** A backdrop is at least this many times as wide as the model is long. */
const TIMES_WIDER = 2;
/** Anything smaller beside a slab is a stray speck, and the slab is the model. */
const MOST_TIMES_WIDER = 2_000;
/** A slab this near the model's middle, as a share of its size, is a wing or a ring. */
const MIDDLE_SHARE = 0.3;

/** Drops the floor and walls that a model was rendered on, beside which it would be a speck. */
export function withoutBackdrop(model: ModelData, warnings: Warnings): ModelData {
  const whole = joinSurfaces(model.meshes);
  const pieceOf = pieceOfEachVertex(whole);
  const backdrop = findBackdrop(whole, pieceOf);
  if (backdrop.length === 0) return model;
  warnings.add({ key: 'modelBackdrop' });

  const kept: ModelData = { ...model, meshes: [], materials: [] };
  let firstVertex = 0;
  for (const mesh of model.meshes) {
    const surface = splitSurface(joinSurfaces([mesh]), (triangle) =>
      Number(backdrop.includes(pieceOf[firstVertex + mesh.indices[triangle * 3]])),
    ).get(0);
    firstVertex += mesh.positions.length / 3;
    if (!surface) continue;
    const material = model.materials[mesh.material];
    if (!kept.materials.includes(material)) kept.materials.push(material);
    kept.meshes.push(toMesh(surface, mesh.name, kept.materials.indexOf(material)));
  }
  return kept;
}

/** Vertices that triangles join, however indirectly, get the same number. */
function pieceOfEachVertex({ positions, indices }: MeshSurface): Uint32Array {
  const parents = firstEqualVertices(positions.length / 3, [positions]);
  const rootOf = (vertex: number): number => {
    while (parents[vertex] !== vertex) {
      parents[vertex] = parents[parents[vertex]];
      vertex = parents[vertex];
    }
    return vertex;
  };
  indices.forEach((vertex, corner) => {
    if (corner % 3 > 0) parents[rootOf(vertex)] = rootOf(indices[corner - 1]);
  });
  return parents.map((_, vertex) => rootOf(vertex));
}

/** The most of the widest pieces that all dwarf what is left without them. */
function findBackdrop({ positions, indices }: MeshSurface, pieceOf: Uint32Array): number[] {
  const slabs = new Map<number, Bounds>();
  let backdrop: number[] = [];
  let rest = indices;
  for (const piece of widestPieces(positions, pieceOf).slice(0, MOST_SLABS)) {
    const slab = boundsOf([{ positions, indices: rest.filter((at) => pieceOf[at] === piece) }]);
    if (!isFlat(slab)) break;
    slabs.set(piece, slab);
    rest = rest.filter((at) => pieceOf[at] !== piece);
    const subject = boundsOf([{ positions, indices: rest }]);
    if (rest.length > 0 && [...slabs.values()].every((each) => dwarfs(each, subject))) {
      backdrop = [...slabs.keys()];
    }
  }
  return backdrop;
}

/** By how far each reaches from one of its own vertices, which is within a half of its width. */
function widestPieces(positions: Float32Array, pieceOf: Uint32Array): number[] {
  const reaches = new Float32Array(pieceOf.length);
  positions.forEach((value, at) => {
    const piece = pieceOf[Math.floor(at / 3)];
    reaches[piece] = Math.max(reaches[piece], Math.abs(value - positions[piece * 3 + (at % 3)]));
  });
  return [...new Set(pieceOf)].sort((a, b) => reaches[b] - reaches[a]);
}

function sidesOf({ size }: Bounds): number[] {
  return [...size].sort((a, b) => a - b);
}

function isFlat(bounds: Bounds): boolean {
  const [thickness, width] = sidesOf(bounds);
  return thickness <= FLAT_SHARE * width;
}

function dwarfs(slab: Bounds, subject: Bounds): boolean {
  const [thickness, width] = sidesOf(slab);
  const across = slab.size.indexOf(thickness);
  const times = width / Math.max(...subject.size);
  const offCentre = Math.abs(slab.centre[across] - subject.centre[across]);
  return (
    times >= TIMES_WIDER &&
    times <= MOST_TIMES_WIDER &&
    offCentre >= MIDDLE_SHARE * subject.size[across] &&
    !isFlat(subject)
  );
}
