import type { SkyId } from '../../model/layout/theme';

/** A cube map is a picture of the canyon from this far above the deck's centre. */
export const SKY_EYE_HEIGHT = 12;

/** In the order of WebGL's cube faces: +x, +y, +z, -x, -y, -z. */
export const SKY_FACES = ['px', 'py', 'pz', 'nx', 'ny', 'nz'] as const;

export type SkyFace = (typeof SKY_FACES)[number];

/** The strata's picture spans these heights, and repeats along a cliff. Flat tops take its top. */
export const STRATA_SPAN = { LOWEST_Y: -154, HIGHEST_Y: 80, REPEAT_METRES: 120 };

/** Sunlit walls light the shade from this side, which gives its facets form. */
export const BOUNCE: [number, number, number] = [0.16, 0, -0.36];

export function skyFacePath(sky: SkyId, face: SkyFace): string {
  return `world/${sky}/sky-${face}.webp`;
}

/** A face of the small sky is this many pixels across. */
export const SMALL_SKY_SIZE = 256;

/** The sky that shows until the full-size faces arrive: all six, from the top down. */
export function smallSkyPath(sky: SkyId): string {
  return `world/${sky}/sky-small.webp`;
}

export function strataPath(sky: SkyId): string {
  return `world/${sky}/strata.webp`;
}
