import type { Rgb } from '../../control/formats/cars/model-data';
import type { SkyId } from '../../model/layout/theme';
import { linearColour } from '../shading/colour';
import { GOLDEN_HOUR, type Light } from '../shading/light';

/**
 * A sky's hour. Its cube map is baked in this light, so a change calls for
 * `npm run art`. The sun stands still, because all arenas share the rock's baked shadows.
 */
export interface Ambience {
  light: Light;
  /** Sky light scattered in front of the rock: it is what turns red rock's shade violet. */
  airGlow: Rgb;
}

export const AMBIENCES: Record<SkyId, Ambience> = {
  canyon: {
    light: GOLDEN_HOUR,
    airGlow: linearColour('#1a1648'),
  },
  ice: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#ffe8c8', 1.25),
      sky: linearColour('#a4bcf4'),
      ground: linearColour('#8fa0d8', 0.85),
      haze: linearColour('#d8dcf8'),
      mist: linearColour('#7c9ce4'),
    },
    airGlow: linearColour('#0c1838'),
  },
  pinball: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#e4dcff', 1.1),
      sky: linearColour('#a0a4ec', 0.9),
      ground: linearColour('#a060b8', 0.7),
      haze: linearColour('#6c389c'),
      mist: linearColour('#1c2470'),
    },
    airGlow: linearColour('#0c0a28'),
  },
  hole: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#ffd0a0', 1.55),
      sky: linearColour('#a8a0d4', 0.9),
      ground: linearColour('#d07058', 0.8),
      haze: linearColour('#c06068'),
      mist: linearColour('#5c2c58'),
    },
    airGlow: linearColour('#140a24'),
  },
  sweeper: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#fff0c4', 1.35),
      sky: linearColour('#a4bcec'),
      ground: linearColour('#88a0a8', 0.8),
      haze: linearColour('#b8dcf0'),
      mist: linearColour('#5ca0cc'),
    },
    airGlow: linearColour('#0c1c34'),
  },
};
