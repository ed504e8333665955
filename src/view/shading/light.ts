import type { Rgb } from '../../control/model-data';
import { linearColour } from './colour';

/** The light of one place and hour. Colours are linear. */
export interface Light {
  /** Toward the sun, of any length. */
  sunDirection: [number, number, number];
  sun: Rgb;
  sky: Rgb;
  ground: Rgb;
  /** The air's colour level with the deck, and at `mistDepthMetres` below it. */
  haze: Rgb;
  mist: Rgb;
  mistDepthMetres: number;
  /** Nothing nearer than this is fogged. */
  clearMetres: number;
  hazePerMetre: number;
}

/** The light that the canyon is baked in. */
export const GOLDEN_HOUR: Light = {
  sunDirection: [-0.8, 0.48, -0.2],
  sun: linearColour('#ffdfb0', 1.4),
  sky: linearColour('#a9aae6', 0.95),
  ground: linearColour('#a87580', 0.8),
  haze: linearColour('#f7c3a0'),
  mist: linearColour('#8f78b8'),
  mistDepthMetres: 170,
  clearMetres: 70,
  hazePerMetre: 0.0008,
};
