// How an arena looks. The rules never read it: `npm run art` and the view do.

/** The baked canyons, each with its own hour and light. */
export const SKY_IDS = ['canyon', 'ice', 'pinball', 'hole', 'sweeper'] as const;
// prettier-ignore
export const DECK_PATTERNS = [
  'plates', 'fairground', 'floes', 'neon', 'furnace', 'dial', 'beach', 'glaze', 'planks', 'turf',
] as const;
export const HANGINGS = ['bunting', 'icicles'] as const;
export const ORNAMENTS = ['flags', 'palms', 'floodlights'] as const;

export type SkyId = (typeof SKY_IDS)[number];
export type DeckPattern = (typeof DECK_PATTERNS)[number];

/** Colours are '#rrggbb'. */
export interface Theme {
  sky: SkyId;
  pattern: DeckPattern;
  /** The colour under the pattern. */
  deck: string;
  fascia: string;
  trim: string;
  steel: string;
  stripes: readonly [string, string];
  lamp: string;
  bunting: readonly string[];
  hanging: (typeof HANGINGS)[number];
  /** What stands at the corners. A plain hexagon always has flags. */
  corners: (typeof ORNAMENTS)[number];
  /** How strongly the brightest paint on the deck shines by itself, from 0 to 1. */
  neon: number;
  /** Dust, snow or sparks. They rise at so many metres a second, or fall if that is negative. */
  motes: { colour: string; rise: number };
}

/** What a file leaves out. */
export const USUAL_THEME: Theme = {
  sky: 'canyon',
  pattern: 'plates',
  deck: '#68a0c0',
  fascia: '#e03a34',
  trim: '#fff0d2',
  steel: '#2f7f92',
  stripes: ['#ffc629', '#2c2740'],
  lamp: '#ffd060',
  bunting: ['#ffc629', '#1fb8b0', '#fff0d2', '#ff6b4a'],
  hanging: 'bunting',
  corners: 'flags',
  neon: 0,
  motes: { colour: '#ffe2a8', rise: 0.15 },
};
