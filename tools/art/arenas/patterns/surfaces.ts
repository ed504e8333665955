import { APOTHEM } from '../../../../src/model/hexagon';
import { MOST_RADIUS } from '../../../../src/model/layout/layout';
import { SHARD_METRES } from '../../../../src/view/world/deck-shape';
import { mix, range } from '../../world/curves';
import {
  circle,
  fill,
  glow,
  line,
  moved,
  polar,
  polygon,
  stroke,
  turned,
  type Point,
} from '../../world/drawing';
import { hash } from '../../world/noise';

export const CREAM = '#f6e6c6';

export function ground(colour: string): string {
  return circle(2 * MOST_RADIUS, fill(colour));
}

/** Riveted plates in rings, each ring as wide as one that crumbles. */
export function plates(seam: string, fullRadius: number): string {
  const plate = (ring: number, side: number, at: number, count: number): string => {
    const corner = (outward: number, sideways: number, inset: number): Point => {
      const radius = (ring + outward) * SHARD_METRES + inset * (1 - 2 * outward);
      const x = radius * ((at + sideways) / count - 0.5) + inset * (1 - 2 * sideways);
      return [x, radius * APOTHEM];
    };
    const outline = (inset: number): Point[] =>
      [0, 1, 3, 2].map((bits) => corner(bits >> 1, bits & 1, inset));
    const tone = hash(ring * 6 + side, at) - 0.5;
    return [
      polygon(outline(0), fill(tone > 0 ? '#ffffff' : seam, Math.abs(tone) * 0.17)),
      polygon(outline(0.07), stroke('#ffffff', 0.05, 0.13)),
      polygon(outline(0), stroke(seam, 0.055, 0.7)),
      ...outline(0.27).map((rivet) => circle(0.05, fill(seam, 0.5), rivet)),
    ].join('');
  };
  const rings = range(Math.ceil(fullRadius / SHARD_METRES)).slice(1);
  const sides = range(6).map((side) => {
    const row = rings.flatMap((ring) => {
      const count = Math.ceil((ring + 1) / 2);
      return range(count).map((at) => plate(ring, side, at, count));
    });
    return turned(60 * side, ...row);
  });
  return sides.join('');
}

/** Curved pairs of tracks, left by earlier matches. */
export function scuffs(colour: string, count: number, width: number, opacity: number): string {
  const tracks = range(count).map((track) => {
    const radius = mix(2.5, 7, hash(track, 11));
    const arcs = [0, 0.9].map((gauge) => {
      const points = range(12).map((at) => polar(radius + gauge, hash(track, 12) + at / 60));
      return line(points, stroke(colour, width, opacity));
    });
    return moved(polar(mix(3, 11, hash(track, 13)), hash(track, 14)), ...arcs);
  });
  return tracks.join('');
}

/** Brightest in the middle, like a lit stage. */
export function spotlight(light: string, shade: string): string {
  return glow(15, light, [0.2, 0.12, 0]) + glow(17, shade, [0, 0, 0.04, 0.36]);
}
