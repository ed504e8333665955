import type { Command } from '../../model/command';
import { isOffDeck } from '../../model/deck';
import { createProbe, measurePeril } from '../../model/layout/distances';
import type { Arena, Car, MatchState } from '../../model/state';

// The figures are for the canyon's deck. On ice a car takes longer to stop, and is given longer.
const LOOK_AHEAD_SECONDS = 0.25;
const BRAKING_MARGIN = 0.8;
const BOOST_RUN = 8;
/** A skid carries a car as far as its sideways speed would in this time. */
const SKID_SECONDS = 0.125;
/** A slow car is judged as if it crept at this speed the way its driver asks. */
const CREEP_SPEED = 1;
const CROSSING_TICKS = 60;

// Working space. Nothing in it outlives a call.
const soon = createProbe();
const near = createProbe();

/**
 * Keeps a driver from going over by themselves: it refuses a boost that would leave the deck, and
 * brakes short of the edge. It never steers, and does not brake a car that has been struck.
 */
export function assistAtEdge(state: MatchState, carId: number, command: Command): void {
  const car = state.cars[carId];
  if (command.boost && boostLeavesDeck(state.arena, car)) command.boost = false;
  brakeAtEdge(state.arena, car, command);
}

/** Whether its run, with the skid that the car is already in, comes within `margin` of an edge. */
export function boostLeavesDeck(arena: Arena, car: Car, margin = 0): boolean {
  const run = BOOST_RUN / Math.sqrt(car.traction);
  const skid = ((car.vx * car.noseZ - car.vz * car.noseX) * SKID_SECONDS) / car.traction / run;
  for (let metres = run; metres > 0; metres--) {
    soon.x = car.x + (car.noseX + car.noseZ * skid) * metres;
    soon.z = car.z + (car.noseZ - car.noseX * skid) * metres;
    soon.metres = margin;
    measurePeril(arena, soon);
    if (soon.metres < margin) return true;
  }
  return false;
}

export function brakeAtEdge(
  arena: Arena,
  car: Car,
  command: Command,
  margin = BRAKING_MARGIN,
): void {
  if (car.struckTicks > 0) return;
  const seconds = LOOK_AHEAD_SECONDS / car.traction;
  const creep = command.throttle * CREEP_SPEED;
  soon.x = car.x + (car.vx + car.noseX * creep) * seconds;
  soon.z = car.z + (car.vz + car.noseZ * creep) * seconds;
  soon.metres = margin;
  measurePeril(arena, soon);
  if (soon.metres < margin) pullBack(arena, car, command);
}

function pullBack(arena: Arena, car: Car, command: Command): void {
  probeAlong(arena, car, 0);
  if (soon.metres >= near.metres) return;
  // On a cracked tile the brake is the worst thing, so long as the way on will hold.
  if (near.metres < 0 && arena.tiles.length > 0 && !isOffDeck(arena, soon, CROSSING_TICKS)) return;

  // Whichever pedal leads away from the edge: the brake, unless the car is going over backwards.
  probeAlong(arena, car, 1);
  const ahead = near.metres;
  probeAlong(arena, car, -1);
  command.throttle = ahead > near.metres ? 1 : -1;
}

/** Measures `near` at a point so many metres ahead of a car's centre. */
function probeAlong(arena: Arena, car: Car, metres: number): void {
  near.x = car.x + car.noseX * metres;
  near.z = car.z + car.noseZ * metres;
  near.metres = Infinity;
  measurePeril(arena, near);
}
