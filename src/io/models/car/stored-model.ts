import * as v from 'valibot';
import type { MeshData, ModelData } from '../../../control/formats/cars/model-data';

const Finite = v.pipe(v.number(), v.finite());
const Rgb = v.tuple([Finite, Finite, Finite]);
const Floats = v.pipe(
  v.instance(Float32Array),
  v.check((values) => values.every(Number.isFinite)),
);
const TextureMap = v.optional(
  v.object({
    file: v.string(),
    scale: v.tuple([Finite, Finite]),
    offset: v.tuple([Finite, Finite]),
    bumpStrength: Finite,
  }),
);

const Material = v.object({
  name: v.string(),
  ambient: Rgb,
  diffuse: Rgb,
  specular: Rgb,
  emissive: Rgb,
  shininess: Finite,
  opacity: Finite,
  maps: v.object({
    ambient: TextureMap,
    diffuse: TextureMap,
    specular: TextureMap,
    shininess: TextureMap,
    opacity: TextureMap,
    bump: TextureMap,
  }),
});

const Mesh = v.object({
  name: v.string(),
  material: v.number(),
  positions: Floats,
  normals: Floats,
  uvs: v.optional(Floats),
  colours: v.optional(Floats),
  indices: v.instance(Uint32Array),
});

/** A model as it comes back from storage, checked so that the view can draw it without looking. */
export const StoredModel: v.GenericSchema<unknown, ModelData> = v.pipe(
  v.object({
    meshes: v.pipe(v.array(Mesh), v.nonEmpty()),
    materials: v.array(Material),
    textures: v.record(v.string(), v.instance(Uint8Array)),
  }),
  v.check(({ meshes, materials }) =>
    meshes.every((mesh) => mesh.material in materials && isWhole(mesh)),
  ),
);

function isWhole({ positions, normals, uvs, colours, indices }: MeshData): boolean {
  const count = Math.floor(positions.length / 3);
  return (
    [positions, normals, colours ?? normals].every(({ length }) => length === count * 3) &&
    (!uvs || uvs.length === count * 2) &&
    indices.length > 0 &&
    indices.length % 3 === 0 &&
    indices.every((index) => index < count)
  );
}
