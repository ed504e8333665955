/** From 0 to 1. A model's colours are in sRGB. */
export type Rgb = [number, number, number];

/** map_Ka, map_Kd, map_Ks, map_Ns, map_d and bump. */
export type MapSlot = 'ambient' | 'diffuse' | 'specular' | 'shininess' | 'opacity' | 'bump';

export interface TextureMap {
  /** A key of the model's `textures`. */
  file: string;
  /** The `-s` and `-o` options: the map is read at uv × scale + offset. */
  scale: [number, number];
  offset: [number, number];
  /** The `-bm` option. */
  bumpStrength: number;
}

export interface MaterialData {
  name: string;
  /** Ka, Kd, Ks, Ke, Ns and d. */
  ambient: Rgb;
  diffuse: Rgb;
  specular: Rgb;
  emissive: Rgb;
  shininess: number;
  opacity: number;
  maps: Partial<Record<MapSlot, TextureMap>>;
}

/**
 * One object's triangles of one material, in Babylon's left-handed space: the file's x is
 * mirrored, y is up, and faces are wound so that Babylon's default culling keeps the outside.
 */
export interface MeshData {
  /** The file's `o` name, or else its `g` name. */
  name: string;
  /** An index into the model's `materials`. */
  material: number;
  positions: Float32Array;
  normals: Float32Array;
  uvs?: Float32Array;
  /** Three a vertex. */
  colours?: Float32Array;
  indices: Uint32Array;
}

/** An OBJ file with its materials, as plain data that can cross to a worker or into storage. */
export interface ModelData {
  meshes: MeshData[];
  materials: MaterialData[];
  /** Image files, still encoded. */
  textures: Record<string, Uint8Array<ArrayBuffer>>;
  /** In the page's first load alone: the full-size files to come, for textures that are small. */
  sharperTextures?: Record<string, Promise<Uint8Array<ArrayBuffer> | undefined>>;
}

/** The game's own art, by path under `assets/`. A failure's message names the file and cause. */
export interface Assets {
  model(path: string): Promise<ModelData>;
  bytes(path: string): Promise<Uint8Array<ArrayBuffer>>;
}
