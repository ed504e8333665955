import type { Rgb } from '../../control/formats/cars/model-data';
import { PAINTS } from '../../control/session/paints';
import type { PickupKind } from '../../model/setup';

/** Marks and sparks are unlit, so their colours are the screen's own. */
function screenColour(hex: string): Rgb {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

export const WHITE = screenColour('#ffffff');
export const EMBER = screenColour('#ffa21f');
export const FIRE = screenColour('#ff6a14');
export const JET = screenColour('#38c8ff');
export const GLOW_WORM = screenColour('#9cff2e');
export const SOOT = screenColour('#5a4a58');
export const DUST = screenColour('#f2dcc0');
export const SHIELD = screenColour('#6fe3ff');
export const PAINT_TINTS = PAINTS.map(screenColour);

export const PICKUP_TINTS: Record<PickupKind, Rgb> = {
  heavy: screenColour('#9a4dff'),
  shockwave: screenColour('#ff5a2e'),
  refill: screenColour('#8dff3a'),
};
