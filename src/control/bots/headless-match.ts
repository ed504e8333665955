import { idleCommand } from '../../model/command';
import { createMatch, matchLength, step } from '../../model/match';
import type { MatchSetup } from '../../model/setup';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';
import type { Driver } from './driver';

/** No point, round or second of a match takes ten minutes, unless the rules have a fault. */
const TICKS_ALLOWED_EACH = 600 * TICKS_PER_SECOND;

/** Plays a match to its end with no screen. `watch` sees the state after every tick. */
export function playMatch(
  setup: MatchSetup,
  drivers: readonly Driver[],
  watch?: (state: MatchState) => void,
): MatchState {
  const state = createMatch(setup);
  const commands = drivers.map(idleCommand);
  const tickLimit = TICKS_ALLOWED_EACH * matchLength(setup);
  while (state.stage !== 'finished') {
    if (state.tick >= tickLimit) throw new Error(`The match with seed ${setup.seed} never ended.`);
    for (let i = 0; i < drivers.length; i++) commands[i] = drivers[i](state);
    step(state, commands);
    watch?.(state);
  }
  return state;
}
