import type { Command } from '../model/command';
import { safeDistance } from '../model/floor';
import { gripOf } from '../model/physics/driving';
import type { Arena, Car, MatchState } from '../model/state';

const LOOK_AHEAD_SECONDS = 0.25;
const BRAKING_MARGIN = 0.8;
const BOOST_RUN = 8;
/** A car slower than this is judged as if it crept at this speed the way its driver asks. */
const CREEP_SPEED = 1;

/**
 * Keeps a driver from going over by themselves: it refuses a boost that would leave the deck, and
 * brakes short of the edge. It never steers, and does nothing for a car that has been struck.
 */
export function assistAtEdge(state: MatchState, carId: number, command: Command): void {
  const car = state.cars[carId];
  if (car.phase !== 'driving') return;
  // A slippery deck takes longer to stop on.
  const slip = 1 / Math.min(1, gripOf(state, car));
  if (command.boost && leavesDeck(state.arena, car, BOOST_RUN * Math.sqrt(slip))) {
    command.boost = false;
  }
  if (car.struckTicks > 0) return;

  const seconds = LOOK_AHEAD_SECONDS * slip;
  const creep = command.throttle * CREEP_SPEED * seconds;
  const x = car.x + car.vx * seconds + car.noseX * creep;
  const z = car.z + car.vz * seconds + car.noseZ * creep;
  const room = safeDistance(state.arena, x, z);
  if (room >= BRAKING_MARGIN || room >= safeDistance(state.arena, car.x, car.z)) return;

  // Whichever pedal leads away from the edge: the brake, unless the car is going over backwards.
  const ahead = safeDistance(state.arena, car.x + car.noseX, car.z + car.noseZ);
  const behind = safeDistance(state.arena, car.x - car.noseX, car.z - car.noseZ);
  const forward = car.vx * car.noseX + car.vz * car.noseZ;
  command.throttle =
    Math.abs(forward) > CREEP_SPEED ? -Math.sign(forward) : ahead > behind ? 1 : -1;
}

function leavesDeck(arena: Arena, car: Car, run: number): boolean {
  for (let metres = run; metres > 0; metres--) {
    const x = car.x + car.noseX * metres;
    const z = car.z + car.noseZ * metres;
    if (safeDistance(arena, x, z) < 0) return true;
  }
  return false;
}
