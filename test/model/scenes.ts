import fc from 'fast-check';
import { placeCar } from '../../src/model/car';
import { idleCommand, type Command } from '../../src/model/command';
import type { MatchEvent } from '../../src/model/events';
import { createMatch, step } from '../../src/model/match';
import type { MatchSetup } from '../../src/model/setup';
import type { Car, MatchState } from '../../src/model/state';

export const EAST = Math.PI / 2;
export const WEST = -EAST;
export const FORWARD = { throttle: 1 };
export const BOOST = { throttle: 1, boost: true };

export function setupFor(cars: number, choices: Partial<MatchSetup> = {}): MatchSetup {
  const bodies = Array(cars).fill('classic');
  return { mode: 'duel', arena: 'canyon', seed: 1, bodies, pickups: false, ...choices };
}

/** A match whose countdown has just ended. */
export function started(cars = 2, choices: Partial<MatchSetup> = {}) {
  const state = createMatch(setupFor(cars, choices));
  while (state.stage === 'countdown') step(state, []);
  return state;
}

/** Stands a car somewhere, rolling along its nose. */
export function put(car: Car, x: number, z: number, heading = 0, speed = 0) {
  placeCar(car, x, z, heading);
  return Object.assign(car, { vx: car.noseX * speed, vz: car.noseZ * speed });
}

/** Plays for a number of ticks, or until something is so, and returns the events on the way. */
export function run(state: MatchState, end: number | (() => boolean), ...held: Partial<Command>[]) {
  const commands = held.map((command) => ({ ...idleCommand(), ...command }));
  const events: MatchEvent[] = [];
  for (let tick = 0; typeof end === 'number' ? tick < end : !end(); tick++) {
    if (tick > 30_000) throw new Error(`Never true: ${end}`);
    step(state, commands);
    events.push(...state.events);
  }
  return events;
}

export function ticksUntil(state: MatchState, end: () => boolean, ...held: Partial<Command>[]) {
  const start = state.tick;
  run(state, end, ...held);
  return state.tick - start;
}

/** Sends cars over the edge on one tick: as `by`'s knock-outs, or else as their own falls. */
export function sendOff(state: MatchState, ids: number[], by?: number) {
  run(state, () => state.stage === 'playing' && ids.every((id) => state.cars[id].y === 0));
  for (const id of ids) {
    put(state.cars[id], 30, 5 * id);
    if (by !== undefined) Object.assign(state.cars[id], { lastHitter: by, creditTicks: 100 });
  }
  return run(state, 1);
}

export const scoresOf = (state: MatchState) => state.cars.map((car) => car.score);
export const speedOf = (car: Car) => Math.hypot(car.vx, car.vz);
export const apart = (a: Car, b: Car) => Math.hypot(a.x - b.x, a.z - b.z);
export const ofType = (events: MatchEvent[], type: string) => events.filter((e) => e.type === type);

/** Evenly spread, where fast-check's doubles crowd toward zero. */
export const between = (low: number, high: number) =>
  fc.integer({ min: 0, max: 100_000 }).map((share) => low + ((high - low) * share) / 100_000);
export const anyAngle = between(-Math.PI, Math.PI);
export const anySeed = fc.integer({ min: 0, max: 0xffffffff });

/** Checks a property on seeded samples of a record of arbitraries. */
export function forAll(fields: object, check: (sample) => void, numRuns = 100) {
  const property = fc.property(fc.record(fields), (sample) => void check(sample));
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}
