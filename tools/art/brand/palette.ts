export const NIGHT = '#2a1745';
export const PLUM = '#43246b';
export const CREAM = '#fff4dc';
export const SUN = '#ffc21a';
export const CORAL = '#f0533a';
export const TEAL = '#12b5a0';

/** Top-to-bottom gradients, which the drawings name as `url(#name)`. */
const GRADIENTS = {
  sky: ['#5b2a86', '#c8416a', '#ff8a3c', '#ffd84a'],
  gold: ['#fff3a0', '#ffd42e', SUN, '#ff8f1f'],
  ivory: ['#ffffff', CREAM, '#ffd9a6'],
  paint: ['#5df2d6', TEAL, '#0a7f86'],
  rubber: ['#7a5aa8', PLUM, '#321a54'],
  rock: ['#8f3568', PLUM, NIGHT],
  visor: [NIGHT, '#5b3a9a'],
};

function gradient([name, colours]: [string, string[]]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${name}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
}

/** A whole SVG file around `drawing`. */
export function svg(width: number, height: number, drawing: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    stroke-linejoin="round" stroke-linecap="round">
    <defs>${Object.entries(GRADIENTS).map(gradient).join('')}</defs>${drawing}</svg>`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}
