import { idleCommand } from '../../model/command';
import { createMatch, step } from '../../model/match';
import type { MatchSetup } from '../../model/setup';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';
import type { Driver } from './driver';

/** No match comes near an hour; one that did would be a fault in the rules. */
const TICK_LIMIT = 3600 * TICKS_PER_SECOND;

/** Plays a match to its end with no screen. `watch` sees the state after every tick. */
export function playMatch(
  setup: MatchSetup,
  drivers: readonly Driver[],
  watch?: (state: MatchState) => void,
): MatchState {
  const state = createMatch(setup);
  const commands = drivers.map(idleCommand);
  while (state.stage !== 'finished') {
    if (state.tick >= TICK_LIMIT) throw new Error(`The match with seed ${setup.seed} never ended.`);
    for (let i = 0; i < drivers.length; i++) commands[i] = drivers[i](state);
    step(state, commands);
    watch?.(state);
  }
  return state;
}
