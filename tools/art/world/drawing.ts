import { range } from './curves';

/** SVG, in metres from the deck's centre. */
export type Point = [number, number];
type Style = Record<string, string | number>;

export function element(tag: string, style: Style, children: string[] = []): string {
  const attributes = Object.entries(style).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} ${attributes.join(' ')}>${children.join('')}</${tag}>`;
}

export function fill(colour: string, opacity = 1): Style {
  return { fill: colour, 'fill-opacity': opacity };
}

export function stroke(colour: string, width: number, opacity = 1): Style {
  return { fill: 'none', stroke: colour, 'stroke-width': width, 'stroke-opacity': opacity };
}

export function polar(radius: number, turns: number): Point {
  return [radius * Math.cos(turns * 2 * Math.PI), radius * Math.sin(turns * 2 * Math.PI)];
}

export function polygon(points: Point[], style: Style): string {
  return element('polygon', { points: points.join(' '), ...style });
}

/** Closed loops as one shape. A loop inside another is a hole. */
export function loops(all: Point[][], style: Style): string {
  const d = all.map((points) => `M${points.join('L')}Z`).join('');
  return element('path', { d, 'fill-rule': 'evenodd', ...style });
}

/** Only what lies within the loops. */
export function clipped(id: string, within: Point[][], ...shapes: string[]): string {
  const clip = element('clipPath', { id }, [loops(within, { 'clip-rule': 'evenodd' })]);
  return clip + element('g', { 'clip-path': `url(#${id})` }, shapes);
}

export function line(points: Point[], style: Style): string {
  return element('polyline', { points: points.join(' '), 'stroke-linecap': 'round', ...style });
}

export function circle(radius: number, style: Style, [cx, cy]: Point = [0, 0]): string {
  return element('circle', { r: radius, cx, cy, ...style });
}

export function hexagon(radius: number, style: Style): string {
  return star(3, radius, radius, style);
}

export function star(points: number, outer: number, inner: number, style: Style): string {
  const corners = range(2 * points).map((at) => polar(at % 2 ? inner : outer, at / (2 * points)));
  return polygon(corners, style);
}

/** A chevron on the x axis that points outward, or inward for a negative `length`. */
export function chevron(x: number, length: number, width: number, style: Style): string {
  const wing = (side: number): Point => [x, (side * width) / 2];
  return line([wing(-1), [x + length, 0], wing(1)], style);
}

export function turned(degrees: number, ...shapes: string[]): string {
  return element('g', { transform: `rotate(${degrees})` }, shapes);
}

export function moved([x, y]: Point, ...shapes: string[]): string {
  return element('g', { transform: `translate(${x} ${y})` }, shapes);
}

/** Copies of some shapes, evenly turned about the centre. */
export function around(count: number, ...shapes: string[]): string {
  return range(count)
    .map((copy) => turned((360 * copy) / count, ...shapes))
    .join('');
}

/** A disc of one colour whose opacity runs through `stops` from the centre outward. */
export function glow(radius: number, colour: string, stops: number[]): string {
  const id = `glow-${colour.slice(1)}-${stops.join('-')}`;
  const steps = stops.map((opacity, at) =>
    element('stop', {
      offset: at / (stops.length - 1),
      'stop-color': colour,
      'stop-opacity': opacity,
    }),
  );
  return element('radialGradient', { id }, steps) + circle(radius, { fill: `url(#${id})` });
}
