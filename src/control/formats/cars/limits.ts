export const MEGABYTE = 1024 * 1024;

/** What a player may bring. Anything larger is refused before it is unpacked or parsed. */
export const MODEL_LIMITS = {
  megabytes: 64,
  triangles: 500_000,
  /** Of each kind: positions, normals and texture coordinates. */
  vertices: 2_000_000,
  materials: 10_000,
  /** Cutting up a concave face takes more than linear time. */
  concaveCorners: 5_000,
  files: 5_000,
  /** A texture with more pixels than a square of this side is left out, with a warning. */
  textureSide: 8_192,
} as const;

/** What a car is cut down to, so that it holds the frame rate. */
export const CAR_BUDGET = {
  triangles: 8_000,
  /** Each costs a draw call. */
  texturedMaterials: 3,
  textureSide: 512,
} as const;

export const MAX_KEPT_CARS = 24;
