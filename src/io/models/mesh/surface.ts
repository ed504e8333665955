import type { IndexedPoints, Vector } from '../../../control/formats/cars/bounds';
import type { MeshData } from '../../../control/formats/cars/model-data';

/** Triangles with every attribute present: a vertex is white and at uv 0, 0 unless told otherwise. */
export type MeshSurface = Required<Omit<MeshData, 'name' | 'material'>>;

type Attribute = Exclude<keyof MeshSurface, 'indices'>;

function buildSurface(
  indices: Uint32Array,
  build: (attribute: Attribute, width: number) => Float32Array,
): MeshSurface {
  return {
    positions: build('positions', 3),
    normals: build('normals', 3),
    uvs: build('uvs', 2),
    colours: build('colours', 3),
    indices,
  };
}

export function joinSurfaces(pieces: readonly Omit<MeshData, 'name' | 'material'>[]): MeshSurface {
  const indices = new Uint32Array(pieces.reduce((sum, piece) => sum + piece.indices.length, 0));
  const firstVertices: number[] = [];
  let vertexCount = 0;
  let filled = 0;
  for (const piece of pieces) {
    for (const index of piece.indices) indices[filled++] = vertexCount + index;
    firstVertices.push(vertexCount);
    vertexCount += piece.positions.length / 3;
  }
  return buildSurface(indices, (attribute, width) => {
    const joined = new Float32Array(vertexCount * width).fill(attribute === 'colours' ? 1 : 0);
    pieces.forEach((piece, at) => joined.set(piece[attribute] ?? [], firstVertices[at] * width));
    return joined;
  });
}

/** A surface whose vertices are copies of the listed ones, joined up by `indices`. */
export function pickVertices(
  surface: MeshSurface,
  vertices: number[],
  indices: Uint32Array,
): MeshSurface {
  return buildSurface(indices, (attribute, width) => {
    const from = surface[attribute];
    const picked = new Float32Array(vertices.length * width);
    for (let at = 0; at < vertices.length; at++) {
      for (let k = 0; k < width; k++) picked[at * width + k] = from[vertices[at] * width + k];
    }
    return picked;
  });
}

/** Sorts the triangles into numbered groups, each with only the vertices that it uses. */
export function splitSurface(
  surface: MeshSurface,
  groupOf: (triangle: number) => number,
): Map<number, MeshSurface> {
  const groups = new Map<number, number[]>();
  surface.indices.forEach((vertex, corner) => {
    const group = groupOf(Math.floor(corner / 3));
    const corners = groups.get(group);
    if (corners) corners.push(vertex);
    else groups.set(group, [vertex]);
  });
  const places = new Uint32Array(surface.positions.length / 3);
  const pieces = new Map<number, MeshSurface>();
  for (const [group, corners] of groups) {
    const vertices: number[] = [];
    const indices = new Uint32Array(corners).map((vertex) => {
      if (vertices[places[vertex]] !== vertex) places[vertex] = vertices.push(vertex) - 1;
      return places[vertex];
    });
    pieces.set(group, pickVertices(surface, vertices, indices));
  }
  return pieces;
}

/** Leaves out the attributes that say nothing. */
export function toMesh(surface: MeshSurface, name: string, material: number): MeshData {
  const { uvs, colours, ...shape } = surface;
  const mesh: MeshData = { name, material, ...shape };
  if (uvs.some((value) => value !== 0)) mesh.uvs = uvs;
  if (colours.some((value) => value !== 1)) mesh.colours = colours;
  return mesh;
}

/** Points out of a triangle in Babylon's space, and is as long as the triangle's area. */
export function areaVector(
  positions: ArrayLike<number>,
  indices: ArrayLike<number>,
  triangle: number,
): Vector {
  const a = indices[triangle * 3] * 3;
  const b = indices[triangle * 3 + 1] * 3;
  const c = indices[triangle * 3 + 2] * 3;
  const ux = positions[c] - positions[a];
  const uy = positions[c + 1] - positions[a + 1];
  const uz = positions[c + 2] - positions[a + 2];
  const vx = positions[b] - positions[a];
  const vy = positions[b + 1] - positions[a + 1];
  const vz = positions[b + 2] - positions[a + 2];
  return [(uy * vz - uz * vy) / 2, (uz * vx - ux * vz) / 2, (ux * vy - uy * vx) / 2];
}

/** Several times as fast as `Math.hypot`. */
export function lengthOf(vectors: ArrayLike<number>, at = 0): number {
  return Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);
}

export function areaOf({ positions, indices }: IndexedPoints): number {
  let area = 0;
  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    area += lengthOf(areaVector(positions, indices, triangle));
  }
  return area;
}
