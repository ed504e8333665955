/** The cube map is a picture of the canyon from this far above the deck's centre. */
export const SKY_EYE_HEIGHT = 12;

/** In the order of WebGL's cube faces: +x, +y, +z, -x, -y, -z. */
export const SKY_FACES = ['px', 'py', 'pz', 'nx', 'ny', 'nz'] as const;

export type SkyFace = (typeof SKY_FACES)[number];

export function skyFacePath(face: SkyFace): string {
  return `world/sky-${face}.webp`;
}
