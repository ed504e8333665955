import type { Driver } from '../../src/control/bots/driver';
import { LocalSession } from '../../src/control/session/local-session';
import { seatsFor, setupFor, type MatchPlan } from '../../src/control/session/plan';
import type { MatchState } from '../../src/model/state';

/** A plan's session, as the game opens it for one player. */
export function openSolo(plan: MatchPlan): LocalSession {
  const seats = seatsFor(plan, [{ car: 0, driver: 'local', name: '', body: plan.body, paint: 0 }]);
  return new LocalSession(setupFor(plan, seats), seats);
}

/** Plays it to the finish with `player` in car 0. `watch` sees the state after every tick. */
export function playSolo(
  plan: MatchPlan,
  player: Driver,
  watch?: (state: MatchState) => void,
): MatchState {
  const session = openSolo(plan);
  if (watch) session.onTick(watch);
  while (session.state.stage !== 'finished') session.advance(1, (_, state) => player(state));
  return session.state;
}
