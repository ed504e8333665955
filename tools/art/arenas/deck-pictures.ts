import type { ArenaLayout } from '../../../src/model/layout/layout';
import type { DeckPattern } from '../../../src/model/layout/theme';
import { isPlainHexagon } from '../../../src/view/world/deck-shape';
import type { Material } from '../kit/part';
import { element, fill, hexagon, loops, moved, polygon, stroke } from '../world/drawing';
import { beach, glaze, planks, turf } from './patterns/grounds';
import { barePlates, dial, fairground, floes, furnace, neon } from './patterns/rides';
import { CREAM } from './patterns/surfaces';
import { drawn, floorOf, inset, tileCorners } from './plan';

// Every deck is a greyed mid-tone, so that all twelve paints stand out from it.

const PIXELS = 1600;
const STEEL = { specular: '#606060', shininess: 24 };
const GLASS = { specular: '#a0a0a0', shininess: 70 };
const MATTE = { specular: '#303030', shininess: 10 };

interface Pattern {
  draw(layout: ArenaLayout): string[];
  gloss: Pick<Material, 'specular' | 'shininess'>;
  /** Of its WebP: lower for a busy picture, which would cost more of the download. */
  quality: number;
}

export const PATTERNS: Record<DeckPattern, Pattern> = {
  plates: { draw: barePlates, gloss: STEEL, quality: 60 },
  fairground: { draw: fairground, gloss: STEEL, quality: 60 },
  floes: { draw: floes, gloss: GLASS, quality: 45 },
  neon: { draw: neon, gloss: STEEL, quality: 75 },
  furnace: { draw: furnace, gloss: STEEL, quality: 70 },
  dial: { draw: dial, gloss: STEEL, quality: 50 },
  beach: { draw: beach, gloss: MATTE, quality: 65 },
  glaze: { draw: glaze, gloss: STEEL, quality: 50 },
  planks: { draw: planks, gloss: MATTE, quality: 55 },
  turf: { draw: turf, gloss: MATTE, quality: 75 },
};

/** A plan of the deck, as SVG. It spans twice the arena's full radius. */
export function deckPicture(layout: ArenaLayout): string {
  const style = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: PIXELS,
    height: PIXELS,
    viewBox: [-1, -1, 2, 2].map((side) => side * layout.fullRadius).join(' '),
    'stroke-linejoin': 'round',
  };
  return element('svg', style, [
    ...PATTERNS[layout.theme.pattern].draw(layout),
    ...tileSeams(layout),
    ...(isPlainHexagon(layout) ? holeLip(layout) : [blankOffDeck(layout)]),
  ]);
}

/** Loose tiles must show as such, whatever the pattern. */
function tileSeams({ tiles, tileWidth }: ArenaLayout): string[] {
  const seam =
    polygon(tileCorners(tileWidth - 0.3), stroke('#ffffff', 0.12, 0.35)) +
    polygon(tileCorners(tileWidth), stroke('#241c38', 0.16));
  return tiles.map(({ x, z }) => moved([x, -z], seam));
}

function holeLip({ holeRadius, theme }: ArenaLayout): string[] {
  if (holeRadius === 0) return [];
  const lip = holeRadius + 0.45;
  const dashes = { 'stroke-dasharray': lip / 8, 'stroke-linejoin': 'miter' };
  return [
    hexagon(holeRadius + 1, fill(CREAM)),
    hexagon(holeRadius + 0.88, fill(theme.stripes[1])),
    hexagon(lip, { ...stroke(theme.stripes[0], 0.76), ...dashes }),
  ];
}

/** What is never seen need cost no bytes. */
function blankOffDeck(layout: ArenaLayout): string {
  const everything = tileCorners(6 * layout.fullRadius);
  return loops([everything, ...drawn(inset(floorOf(layout), -0.3))], fill(layout.theme.deck));
}
