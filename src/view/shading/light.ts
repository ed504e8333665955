import type { Rgb } from '../../control/formats/cars/model-data';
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
  /** How thick the mist lies at that depth, however near the eye is. */
  mistThickness: number;
  /** Haze sets in at this distance. */
  clearMetres: number;
  hazePerMetre: number;
}

/** The first arena's light. */
export const GOLDEN_HOUR: Light = {
  sunDirection: [-0.8, 0.48, -0.33],
  sun: linearColour('#ffe8a8', 1.55),
  sky: linearColour('#a6a8ec', 0.95),
  ground: linearColour('#9c74a4', 0.8),
  haze: linearColour('#e8b0b4'),
  mist: linearColour('#7468c8'),
  mistDepthMetres: 170,
  mistThickness: 0.08,
  clearMetres: 140,
  hazePerMetre: 0.00062,
};
