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
  sunDirection: [-0.8, 0.48, -0.33],
  sun: linearColour('#ffe4a4', 1.5),
  sky: linearColour('#a6a8ec', 0.95),
  ground: linearColour('#9c74a4', 0.8),
  haze: linearColour('#e6a8a8'),
  mist: linearColour('#7c64c0'),
  mistDepthMetres: 170,
  clearMetres: 140,
  hazePerMetre: 0.00062,
};
