import { createArena, createObstacles } from './arenas';
import { cos, FULL_TURN, sin } from './arithmetic';
import { placeCar } from './car';
import { shuffled } from './random';
import type { MatchStage, MatchState } from './state';
import { TUNING } from './tuning';

export function enterStage(state: MatchState, stage: MatchStage): void {
  state.stage = stage;
  state.stageTicks = 0;
}

/** Restores the deck, and stands the cars in a ring that faces the centre, with car 0 at -z. */
export function startRound(state: MatchState): void {
  const [firstCar, ...others] = state.cars;
  [firstCar, ...shuffled(state.random, others)].forEach((car, place) => {
    const heading = (FULL_TURN * place) / state.cars.length;
    placeCar(car, -sin(heading) * TUNING.startRadius, -cos(heading) * TUNING.startRadius, heading);
  });
  Object.assign(state.arena, createArena(state.setup.arena));
  state.obstacles = createObstacles(state.setup.arena);
  state.pickups.length = 0;
  state.pickupTicks = TUNING.pickupIntervalTicks;
  state.calmTicks = 0;
  state.round++;
  enterStage(state, 'countdown');
}

export function finish(state: MatchState, winner: number): void {
  state.winner = winner;
  enterStage(state, 'finished');
  state.events.push({ type: 'finish', winner });
}
