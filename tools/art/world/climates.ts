import type { Light } from '../../../src/view/shading/light';
import { linearColour } from '../../../src/view/shading/colour';
import type { SkyId } from '../../../src/model/layout/theme';
import { AMBIENCES } from '../../../src/view/world/ambiences';
import type { Vec3 } from '../kit/part';

// prettier-ignore
export type Paint =
  | 'darkRock' | 'middleRock' | 'lightRock' | 'paleRock' | 'scree' | 'ledge'
  | 'sand' | 'earth' | 'meadow' | 'bush' | 'beach' | 'shallows' | 'deeps' | 'ripples'
  | 'sunDisc' | 'sunGlow' | 'cloudLit' | 'cloudShade';

/** The season and hour in which one sky shows the canyon. Colours are linear. */
export interface Climate {
  light: Light;
  airGlow: Vec3;
  paints: Record<Paint, Vec3>;
  /** From the horizon up. */
  skyGradient: Vec3[];
  /** The river's own light, as a multiple of its colour. */
  riverGlow: number;
  stars: number;
}

/** A spot's linear colour in any climate. What they share is worked out only once. */
export type Colouring = (climate: Climate) => Vec3;

interface Palette extends Partial<Pick<Climate, 'riverGlow' | 'stars'>> {
  paints: Record<Paint, string>;
  sky: string[];
}

function climateOf(id: SkyId, { paints, sky, riverGlow = 0, stars = 0 }: Palette): Climate {
  const { light, airGlow } = AMBIENCES[id];
  const linear = Object.entries(paints).map(([name, hex]) => [name, linearColour(hex)]);
  return {
    light,
    airGlow,
    paints: Object.fromEntries(linear) as Climate['paints'],
    skyGradient: sky.map((hex) => linearColour(hex)),
    riverGlow,
    stars,
  };
}

// prettier-ignore
export const CLIMATES: Record<SkyId, Climate> = {
  canyon: climateOf('canyon', {
    sky: ['#fff0b8', '#ffd890', '#fbb8a0', '#cdb0d8', '#8fa4e0', '#5f86d2', '#4a6cc0'],
    paints: {
      darkRock: '#ac4c30', middleRock: '#c8642e', lightRock: '#e09844', paleRock: '#f2c68c',
      scree: '#d28444', ledge: '#e6b068', sand: '#e8b464', earth: '#dc9c54',
      meadow: '#8fb04a', bush: '#4f7d47', beach: '#f3d6a0',
      shallows: '#7fdccb', deeps: '#14b4c0', ripples: '#58d4d8',
      sunDisc: '#fffbe8', sunGlow: '#ffd08a', cloudLit: '#fff2d4', cloudShade: '#e8a4b0',
    },
  }),
  ice: climateOf('ice', {
    sky: ['#fff4dc', '#ffe0d8', '#dcd8f4', '#a8ccf8', '#78b0f0', '#5090e4', '#3c78d4'],
    paints: {
      darkRock: '#505880', middleRock: '#747498', lightRock: '#9890ac', paleRock: '#d8e0f0',
      scree: '#dce4f4', ledge: '#f0f4fc', sand: '#eef2fc', earth: '#dce6f8',
      meadow: '#d0e0f0', bush: '#286068', beach: '#ffffff',
      shallows: '#a8ecf4', deeps: '#38a8dc', ripples: '#90dcf4',
      sunDisc: '#ffffff', sunGlow: '#fff0d8', cloudLit: '#ffffff', cloudShade: '#c4c8f0',
    },
  }),
  pinball: climateOf('pinball', {
    sky: ['#ff88b0', '#c04ca8', '#642c98', '#2c2074', '#181858', '#0e1040', '#0a0c30'],
    riverGlow: 0.9,
    stars: 1,
    paints: {
      darkRock: '#282458', middleRock: '#3c3878', lightRock: '#585098', paleRock: '#8078bc',
      scree: '#303c70', ledge: '#5068a4', sand: '#304078', earth: '#283468',
      meadow: '#184878', bush: '#102850', beach: '#3070b0',
      shallows: '#58e0f0', deeps: '#1080d0', ripples: '#38c0f0',
      sunDisc: '#f4f4ff', sunGlow: '#4850a8', cloudLit: '#7058b8', cloudShade: '#502c88',
    },
  }),
  hole: climateOf('hole', {
    sky: ['#ffe070', '#ff9c40', '#f05c48', '#a83c64', '#602c64', '#38204c', '#281838'],
    riverGlow: 1.5,
    stars: 0.25,
    paints: {
      darkRock: '#44344c', middleRock: '#684c54', lightRock: '#8c6058', paleRock: '#c08c68',
      scree: '#504458', ledge: '#806c74', sand: '#504454', earth: '#403848',
      meadow: '#4c2428', bush: '#20141c', beach: '#882818',
      shallows: '#e83c08', deeps: '#ff8410', ripples: '#ffc838',
      sunDisc: '#fff0b8', sunGlow: '#ff8040', cloudLit: '#ff9460', cloudShade: '#70305c',
    },
  }),
  sweeper: climateOf('sweeper', {
    sky: ['#f8fce8', '#d4f4f4', '#a0e0f8', '#70c4f8', '#4ca4f0', '#3484e0', '#2c6cd0'],
    paints: {
      darkRock: '#a07454', middleRock: '#c49464', lightRock: '#dcb880', paleRock: '#f0e4c4',
      scree: '#58a044', ledge: '#88c04c', sand: '#90c450', earth: '#78b448',
      meadow: '#50a04c', bush: '#287048', beach: '#f4e4b0',
      shallows: '#80e8dc', deeps: '#14a4dc', ripples: '#60d0f0',
      sunDisc: '#ffffff', sunGlow: '#fff8d8', cloudLit: '#ffffff', cloudShade: '#b8d4f0',
    },
  }),
};
