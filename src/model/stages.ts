import { createArena, createObstacles } from './arenas';
import { QUARTER_TURN } from './arithmetic';
import { placeCar } from './car';
import { lineUp, markRim } from './deck';
import { shuffled } from './random';
import type { Arena, Car, MatchStage, MatchState } from './state';
import { TUNING } from './tuning';

const PARKING_METRES = 3;

export function enterStage(state: MatchState, stage: MatchStage): void {
  state.stage = stage;
  state.stageTicks = 0;
}

/** Side on, so that the hit is hard to miss. */
function park(arena: Arena, car: Car): void {
  markRim(arena, car, PARKING_METRES, car);
  placeCar(car, car.x, car.z, car.heading + QUARTER_TURN);
}

/** Restores the deck, and stands the cars on it, with the front car in the first place. */
export function startRound(state: MatchState): void {
  const { arena, cars } = state;
  Object.assign(arena, createArena(state.setup.arena));
  state.tileWear = Array.from(arena.tiles, () => 0);
  const front = cars[state.setup.frontCar ?? 0];
  const others = cars.filter((car) => car !== front);
  const ring = [front, ...shuffled(state.random, others)];
  ring.forEach((car, place) => lineUp(arena, car, place, cars.length));
  if (state.setup.parksRival) park(arena, ring[Math.floor(ring.length / 2)]);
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
