import type { Rgb } from '../../control/model-data';
import type { ArenaId } from '../../model/setup';
import { linearColour } from '../shading/colour';
import { GOLDEN_HOUR, type Light } from '../shading/light';

/** Recolours the canyon: its brightness picks from a ramp, and some of its own hue is kept. */
export interface Grade {
  ramp: [dark: string, middle: string, bright: string];
  /** 1 with a grey ramp changes nothing. */
  keptHue: number;
}

/** An arena's hour and weather. The sun stays where the canyon's shadows were baked. */
export interface Mood {
  light: Light;
  grade: Grade;
  /** How strongly the brightest paint on the deck shines by itself. */
  neon: number;
  /** Dust, snow or sparks. A negative speed falls. */
  motes: { colour: Rgb; riseSpeed: number };
}

export const MOODS: Record<ArenaId, Mood> = {
  canyon: {
    light: GOLDEN_HOUR,
    grade: { ramp: ['#000000', '#808080', '#ffffff'], keptHue: 1 },
    neon: 0,
    motes: { colour: linearColour('#ffe2a8'), riseSpeed: 0.15 },
  },
  ice: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#fff2e2', 1.15),
      sky: linearColour('#b0c8f4'),
      ground: linearColour('#8fa8d8', 0.85),
      haze: linearColour('#dcecff'),
      mist: linearColour('#88a8e0'),
    },
    grade: { ramp: ['#0a1c68', '#8fbcf0', '#ffffff'], keptHue: 0.08 },
    neon: 0,
    motes: { colour: linearColour('#ffffff'), riseSpeed: -1.3 },
  },
  pinball: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#ffd0e4', 1),
      sky: linearColour('#a0a4ec', 0.95),
      ground: linearColour('#a060b8', 0.7),
      haze: linearColour('#8a4a9c'),
      mist: linearColour('#2c2268'),
    },
    grade: { ramp: ['#02031c', '#30246c', '#e878b8'], keptHue: 0.25 },
    neon: 0.9,
    motes: { colour: linearColour('#8ff8ff'), riseSpeed: 0.4 },
  },
  hole: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#ffc48c', 1.55),
      sky: linearColour('#b4a0d0', 0.9),
      ground: linearColour('#c06858', 0.75),
      haze: linearColour('#ff9a58'),
      mist: linearColour('#7a3058'),
    },
    grade: { ramp: ['#100020', '#a83c48', '#ffe080'], keptHue: 0.35 },
    neon: 0,
    motes: { colour: linearColour('#ffb040'), riseSpeed: 1.2 },
  },
  sweeper: {
    light: {
      ...GOLDEN_HOUR,
      sun: linearColour('#fff2cc', 1.3),
      sky: linearColour('#a8c0e0'),
      ground: linearColour('#b09878', 0.8),
      haze: linearColour('#f4ecc8'),
      mist: linearColour('#88a8b0'),
    },
    grade: { ramp: ['#00202c', '#88a088', '#fffce0'], keptHue: 0.75 },
    neon: 0,
    motes: { colour: linearColour('#fffbe0'), riseSpeed: -0.2 },
  },
};
