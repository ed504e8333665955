import { createArena, createObstacles } from './arenas';
import { lineUp } from './deck';
import { shuffled } from './random';
import type { MatchStage, MatchState } from './state';
import { TUNING } from './tuning';

export function enterStage(state: MatchState, stage: MatchStage): void {
  state.stage = stage;
  state.stageTicks = 0;
}

/** Restores the deck, and stands the cars on it, with the front car in the first place. */
export function startRound(state: MatchState): void {
  const { arena, cars } = state;
  Object.assign(arena, createArena(state.setup.arena));
  const front = cars[state.setup.frontCar ?? 0];
  const others = cars.filter((car) => car !== front);
  [front, ...shuffled(state.random, others)].forEach((car, place) =>
    lineUp(arena, car, place, cars.length),
  );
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
