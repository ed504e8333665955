import { createArena, createObstacles } from './arenas';
import { cos, FULL_TURN, QUARTER_TURN, sin } from './arithmetic';
import { placeCar } from './car';
import { shuffled } from './random';
import type { Car, MatchStage, MatchState } from './state';
import { TUNING } from './tuning';

/** Round a hole, cars face each other in pairs, near enough that the way between is all deck. */
const WIDEST_PAIR = QUARTER_TURN;

export function enterStage(state: MatchState, stage: MatchStage): void {
  state.stage = stage;
  state.stageTicks = 0;
}

/** The places form a ring that begins at -z. A car faces the centre, unless that is a hole. */
function lineUp(car: Car, place: number, { cars, arena }: MatchState): void {
  const aroundHole = arena.holeRadius > 0;
  const spacing = Math.min(FULL_TURN / cars.length, aroundHole ? WIDEST_PAIR : FULL_TURN);
  const inward = spacing * place;
  const leadsPair = place % 2 === 0 && place + 1 < cars.length;
  const toPartner = (leadsPair ? -1 : 1) * (QUARTER_TURN - spacing / 2);
  const { startRadius } = TUNING;
  const heading = aroundHole ? inward + toPartner : inward;
  placeCar(car, -sin(inward) * startRadius, -cos(inward) * startRadius, heading);
}

/** Restores the deck, and stands the cars on it, with the front car in the first place. */
export function startRound(state: MatchState): void {
  const front = state.cars[state.setup.frontCar ?? 0];
  const others = state.cars.filter((car) => car !== front);
  [front, ...shuffled(state.random, others)].forEach((car, place) => lineUp(car, place, state));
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
