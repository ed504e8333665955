import type { MatchSetup, ModeId } from '../setup';
import { brawl } from './brawl';
import { duel } from './duel';
import type { Mode } from './mode';
import { practice } from './practice';
import { survival } from './survival';

export const MODES: Record<ModeId, Mode> = { duel, brawl, survival };

export function modeOf(setup: MatchSetup): Mode {
  return setup.practice || setup.bodies.length === 1 ? practice : MODES[setup.mode];
}
