import { fitGoals, setOutBall } from '../ball';
import { lineUp } from '../deck';
import { NOBODY } from '../events';
import { shuffled } from '../random';
import { MAX_CARS } from '../setup';
import { closeInOnStall } from '../shrinking';
import { enterStage } from '../stages';
import { TICKS_PER_SECOND, type MatchState } from '../state';
import { settleMatch } from '../sudden-death';
import { TUNING } from '../tuning';
import type { Mode } from './mode';

const LAST_STRETCH_TICKS = 15 * TICKS_PER_SECOND;

/** Two sides, and most goals in two minutes. A tie goes to a golden goal, as the pitch closes in. */
export const football: Mode = {
  id: 'football',
  counts: 'seconds',
  defaultLength: 120,
  carsReturn: true,
  hasTeams: true,

  setOut(state) {
    setOutBall(state);
    lineUpTeams(state);
    if (state.round === 1) return;
    // Only the first kick-off is counted down.
    state.stageTicks = TUNING.countdownSeconds * TICKS_PER_SECOND - TUNING.kickOffTicks;
    state.events.push({ type: 'kick-off' });
  },

  scoreFall() {},

  scoreGoal(state, { kicker, x, z }, goal) {
    const side = 1 - goal.side;
    const isOwn = kicker !== NOBODY && state.cars[kicker].side !== side;
    for (const car of state.cars) if (car.side === side) car.score++;
    if (isOwn) state.cars[kicker].ownGoals++;
    else if (kicker !== NOBODY) state.cars[kicker].goals++;
    state.events.push({ type: 'goal', side, car: kicker, isOwn, x, z });
    if (state.suddenDeath) settleMatch(state);
    else enterStage(state, 'round-over');
  },

  referee(state) {
    if (state.suddenDeath) {
      closeInOnStall(state);
      fitGoals(state);
    }
    if (state.clockTicks === 0) settleMatch(state);
  },

  isMatchPoint: (state) => state.clockTicks <= LAST_STRETCH_TICKS,
};

/** A pitch's starting places belong to the sides by turns. The front car takes its side's kick-off. */
function lineUpTeams({ arena, cars, random, setup }: MatchState): void {
  const front = cars[setup.frontCar ?? 0];
  const places = [0, 1];
  for (const car of new Set([front, ...shuffled(random, cars)])) {
    lineUp(arena, car, places[car.side], MAX_CARS);
    places[car.side] += 2;
  }
}
