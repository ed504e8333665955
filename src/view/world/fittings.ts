import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Picture } from '../../control/session/picture';
import type { MatchEvent } from '../../model/events';
import type { ShadedModel, ShadingOptions } from '../shading/shaded-model';
import bulbLightSource from './bulb-light.glsl';
import bulbSource from './bulb.fragment.glsl';
import { DECK_SHAPE_GLSL } from './deck-shape';
import hexagonSource from './hexagon.glsl';

/** What every hook of a platform's shaders may use. */
export const PLATFORM_GLSL = DECK_SHAPE_GLSL + hexagonSource;

/** The `decorate` hook of anything that has lamps on it. */
export const BULB_GLSL = bulbLightSource + bulbSource;

/** Makes some of an arena's model into a mesh, which the platform shows, hides and frees. */
export type AddModel = (options: ShadingOptions) => Promise<ShadedModel>;

/** A part of a platform that follows the match. */
export interface Fitting {
  /** The platform has come on stage, among rock of these colours. */
  show?(strata: Texture): void;
  /** `flashes` is off under reduced motion. */
  draw?(picture: Picture, flashes: boolean): void;
  react?(event: MatchEvent, seconds: number): void;
}
