import { edgeDistance } from '../deck';
import { NOBODY } from '../events';
import { crumbleRings } from '../shrinking';
import { enterStage, finish } from '../stages';
import { leaderOf, leadOf, standings } from '../standings';
import type { MatchState } from '../state';
import type { Mode } from './mode';

/** Three rounds on a crumbling deck, with no return, and a point for each rival outlasted. */
export const survival: Mode = {
  id: 'survival',
  counts: 'rounds',
  defaultLength: 3,
  carsReturn: false,

  scoreFall({ cars, arena }) {
    // A car that goes over on the same tick has outlasted no one.
    for (const car of cars) {
      if (car.phase === 'driving' && edgeDistance(arena, car.x, car.z) >= 0) car.score++;
    }
  },

  referee(state, length) {
    if (countSurvivors(state) > 1) crumbleRings(state);
    else endRound(state, length);
  },

  isMatchPoint: (state, length) => state.round >= length,
};

function countSurvivors({ cars }: MatchState): number {
  let survivors = 0;
  for (let i = 0; i < cars.length; i++) if (cars[i].phase === 'driving') survivors++;
  return survivors;
}

function endRound(state: MatchState, rounds: number): void {
  const pointsLeft = (rounds - state.round) * (state.cars.length - 1);
  if (pointsLeft <= 0 || leadOf(state, leaderOf(state)) > pointsLeft) {
    finish(state, standings(state)[0].id);
    return;
  }
  const survivor = state.cars.find((car) => car.phase === 'driving');
  enterStage(state, 'round-over');
  state.events.push({ type: 'round-over', winner: survivor?.id ?? NOBODY });
}
