// A car that keeps out of the fight at speed is never caught from behind. It has to be headed off.
import { DEGREE, length } from '../../model/arithmetic';
import { CAR_REACH } from '../../model/bodies';
import { isNearEdge } from '../../model/deck';
import { TICK_SECONDS } from '../../model/physics/driving';
import type { Arena, Car, MatchState, Spot } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { Habits } from './habits';
import { bearingOf, bearingOfRival, createBearing } from './steering';
import { nearestRival } from './targets';

const RUNNING_SPEED = 5.5;
/** The tangent of the angle off its nose within which a car is going for another. */
const ATTACKING = 0.6;
/** A bot takes about this long to change its mind about a rival. */
const MEMORY_SECONDS = 4;
const STEP_SECONDS = 0.1;
const STEPS = 14;
/** What a quarter turn adds to a journey. */
const TURNING_SECONDS = 0.3;

const bearing = createBearing();
const next: Spot = { x: 0, z: 0 };

/** Learns from one look, `ticks` after the last, which rivals are keeping out of the fight. */
export function watchForRunners(state: MatchState, habits: Habits[], ticks: number): void {
  const weight = (ticks * TICK_SECONDS) / MEMORY_SECONDS;
  for (let i = 0; i < state.cars.length; i++) {
    const car = state.cars[i];
    const rival = nearestRival(state, car);
    if (!rival || car.phase !== 'driving' || car.struckTicks > 0) continue;
    const { ahead, right } = bearingOfRival(car, rival, bearing);
    const running = length(car.vx, car.vz) > RUNNING_SPEED && Math.abs(right) > ahead * ATTACKING;
    habits[i].flight += ((running ? 1 : 0) - habits[i].flight) * weight;
  }
}

/** Marks the first point on a runner's curve that a car can reach in time, at this speed. */
export function markCutOff(arena: Arena, car: Car, runner: Car, speed: number, mark: Spot): void {
  const bend = runner.steer * TUNING.turnDegreesPerSecond * DEGREE * STEP_SECONDS;
  // A rotation by nearly `bend` that keeps a vector's length, with no sine to work out.
  const half = bend / 2;
  const cosine = (1 - half * half) / (1 + half * half);
  const sine = bend / (1 + half * half);
  let stepX = (runner.vx + runner.vz * half) * STEP_SECONDS;
  let stepZ = (runner.vz - runner.vx * half) * STEP_SECONDS;
  mark.x = runner.x;
  mark.z = runner.z;
  for (let step = 1; step <= STEPS; step++) {
    next.x = mark.x + stepX;
    next.z = mark.z + stepZ;
    if (isNearEdge(arena, next, 0)) return;
    mark.x = next.x;
    mark.z = next.z;
    const { ahead, distance } = bearingOf(car, mark, bearing);
    const seconds = (distance - CAR_REACH) / speed + TURNING_SECONDS * (1 - ahead / distance);
    if (seconds <= step * STEP_SECONDS) return;
    const turnedX = stepX * cosine + stepZ * sine;
    stepZ = stepZ * cosine - stepX * sine;
    stepX = turnedX;
  }
}
