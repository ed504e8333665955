import type { MaterialData, MeshData, ModelData } from '../../control/formats/cars/model-data';
import { PAINT_MATERIAL } from '../../control/session/paints';
import { toLinear } from './colour';

/** Exporters write Ka 0 as readily as Ka 1, and neither means a shade that is pitch black. */
const LEAST_AMBIENT = 0.6;

export const FLOATS_PER_VERTEX = {
  position: 3,
  normal: 3,
  uv: 2,
  ambientAndTag: 4,
  diffuseAndOpacity: 4,
  specularAndShininess: 4,
  emissiveAndPainted: 4,
} as const;

export type Attribute = keyof typeof FLOATS_PER_VERTEX;
export type Blending = 'opaque' | 'cut-out' | 'see-through';

/** Triangles that one draw call can cover: they have the same maps and blending. */
export interface Batch {
  maps: MaterialData['maps'];
  blending: Blending;
  firstIndex: number;
  indexCount: number;
}

export interface BatchedModel {
  attributes: Record<Attribute, Float32Array>;
  indices: Uint32Array;
  batches: Batch[];
}

export interface BatchOptions {
  /** Which of the model's objects to take, by name. All of them by default. */
  objects?: (name: string) => boolean;
  /** A number for each vertex of an object, which the `deform` hook receives. */
  tag?: (objectName: string, materialName: string) => number;
  /** Makes the mesh instanced, with room for this many. */
  instances?: number;
}

/** Merges a model's objects into one set of vertices, ordered into the fewest draw calls. */
export function batchModel(model: ModelData, options: BatchOptions): BatchedModel {
  const meshes = model.meshes.filter((mesh) => options.objects?.(mesh.name) ?? true);
  const vertexTotal = meshes.reduce((sum, mesh) => sum + mesh.positions.length / 3, 0);
  const attributes = Object.fromEntries(
    Object.entries(FLOATS_PER_VERTEX).map(([name, size]) => [
      name,
      new Float32Array(vertexTotal * size),
    ]),
  ) as BatchedModel['attributes'];
  const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
  const batches: Batch[] = [];

  let vertexCount = 0;
  let indexCount = 0;
  for (const group of groupByDrawCall(meshes, model.materials)) {
    const firstIndex = indexCount;
    for (const mesh of group) {
      writeVertices(attributes, vertexCount, mesh, model.materials[mesh.material], options);
      for (const index of mesh.indices) indices[indexCount++] = vertexCount + index;
      vertexCount += mesh.positions.length / 3;
    }
    const look = lookOf(group[0], model.materials);
    batches.push({ ...look, firstIndex, indexCount: indexCount - firstIndex });
  }
  return { attributes, indices, batches };
}

function lookOf(mesh: MeshData, materials: MaterialData[]): Pick<Batch, 'maps' | 'blending'> {
  const material = materials[mesh.material];
  const maps = mesh.uvs ? material.maps : {};
  if (material.opacity < 1) return { maps, blending: 'see-through' };
  return { maps, blending: maps.opacity ? 'cut-out' : 'opaque' };
}

function groupByDrawCall(meshes: MeshData[], materials: MaterialData[]): Iterable<MeshData[]> {
  const groups = new Map<string, MeshData[]>();
  for (const mesh of meshes) {
    const key = JSON.stringify(lookOf(mesh, materials));
    const group = groups.get(key) ?? [];
    group.push(mesh);
    groups.set(key, group);
  }
  return groups.values();
}

function writeVertices(
  attributes: BatchedModel['attributes'],
  firstVertex: number,
  mesh: MeshData,
  material: MaterialData,
  options: BatchOptions,
): void {
  attributes.position.set(mesh.positions, firstVertex * 3);
  attributes.normal.set(mesh.normals, firstVertex * 3);
  if (mesh.uvs) attributes.uv.set(mesh.uvs, firstVertex * 2);

  const painted = material.name === PAINT_MATERIAL && options.instances !== undefined;
  const Ka = material.ambient.map((share) => Math.max(share, LEAST_AMBIENT));
  const Kd = painted ? [1, 1, 1] : material.diffuse.map(toLinear);
  const Ks = material.specular.map(toLinear);
  const Ke = material.emissive.map(toLinear);
  const tag = options.tag?.(mesh.name, material.name) ?? 0;

  for (let vertex = 0; vertex < mesh.positions.length / 3; vertex++) {
    const at = (firstVertex + vertex) * 4;
    for (let channel = 0; channel < 3; channel++) {
      const colour = mesh.colours ? toLinear(mesh.colours[vertex * 3 + channel]) : 1;
      attributes.ambientAndTag[at + channel] = Ka[channel];
      attributes.diffuseAndOpacity[at + channel] = Kd[channel] * colour;
      attributes.specularAndShininess[at + channel] = Ks[channel] * colour;
      attributes.emissiveAndPainted[at + channel] = Ke[channel];
    }
    attributes.ambientAndTag[at + 3] = tag;
    attributes.diffuseAndOpacity[at + 3] = material.opacity;
    attributes.specularAndShininess[at + 3] = Math.max(material.shininess, 1);
    attributes.emissiveAndPainted[at + 3] = painted ? 1 : 0;
  }
}
