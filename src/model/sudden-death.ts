import { finish } from './stages';
import { leaderOf, leadOf, standings } from './standings';
import type { MatchState } from './state';
import { TUNING } from './tuning';

/**
 * Call on each tick of a match that has run its length. The first car to lead wins, and if none
 * does before sudden death runs out, the tie-breaks decide.
 */
export function settleMatch(state: MatchState): void {
  const leads = leadOf(state, leaderOf(state)) > 0;
  if (leads || state.suddenDeathTicks >= TUNING.suddenDeathTicks) {
    finish(state, standings(state)[0].id);
    return;
  }
  state.suddenDeathTicks++;
  if (state.suddenDeath) return;
  state.suddenDeath = true;
  state.calmTicks = 0;
  state.events.push({ type: 'sudden-death' });
}
