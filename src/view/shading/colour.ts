import type { Rgb } from '../../control/formats/cars/model-data';

const GAMMA = 2.2;

/** A channel as written in a file or a style sheet, as an amount of light. */
export function toLinear(channel: number): number {
  return Math.max(channel, 0) ** GAMMA;
}

/** '#rrggbb' as linear light, times `strength`. */
export function linearColour(hex: string, strength = 1): Rgb {
  const channel = (at: number): number =>
    toLinear(parseInt(hex.slice(at, at + 2), 16) / 255) * strength;
  return [channel(1), channel(3), channel(5)];
}
