import { DEGREE } from '../arithmetic';
import { BOOSTS, boostStageOf, mayBrakeOutOfBoost, startBoost } from '../boosts';
import { pointNose } from '../car';
import type { Command } from '../command';
import { TICKS_PER_SECOND, type Car, type Rink } from '../state';
import { TUNING } from '../tuning';

/** The loops here use this name, since an exported one is looked up anew each time. */
const SECONDS = 1 / TICKS_PER_SECOND;
export const TICK_SECONDS = SECONDS;
/** Slower motion stops, which spares the processor a long decay through denormal numbers. */
const STANDSTILL = 1e-6;

/** Moves a car that is on the deck. A match goes tick by tick; a forecast takes longer strides. */
export function drive(rink: Rink, car: Car, command: Command, ticks = 1): void {
  car.throttle = command.throttle;
  if (command.throttle < 0 && mayBrakeOutOfBoost(car)) car.boostTicks = 0;
  fireBoost(rink, car, command.boost);
  turn(car, command, ticks);
  roll(car, ticks);
  runDownTimers(car, ticks);
}

function fireBoost(rink: Rink, car: Car, pressed: boolean): void {
  if (pressed) car.boostQueuedTicks = TUNING.boostQueueTicks + 1;
  if (car.boostQueuedTicks === 0 || car.cooldownTicks > 0 || car.struckTicks > 0) return;
  car.boostQueuedTicks = 0;
  startBoost(car);
  car.cooldownTicks = TUNING.boostCooldownTicks;
  car.boosts++;
  rink.events?.push({ type: 'boost', car: car.id });
}

/** The wheel winds on slowly, so that a short press aims finely, and comes back fast. */
function turn(car: Car, command: Command, ticks: number): void {
  const { turnDegreesPerSecond, steerInTicks, steerOutTicks, spinDrag } = TUNING;
  const turnRate = turnDegreesPerSecond * DEGREE;
  const windOn = 1 / steerInTicks;
  const windOff = 1 / steerOutTicks;
  const spinKept = 1 - spinDrag;
  const lock = command.steer;
  let { heading, steer, spin } = car;
  for (let tick = 0; tick < ticks; tick++) {
    const wanted = lock - steer;
    if (wanted > 0) {
      const limit = steer < 0 ? windOff : windOn;
      steer += wanted > limit ? limit : wanted;
    } else {
      const limit = steer > 0 ? -windOff : -windOn;
      steer += wanted < limit ? limit : wanted;
    }
    heading += (steer * turnRate + spin) * SECONDS;
    spin *= spinKept;
  }
  car.heading = heading;
  car.steer = steer;
  car.spin = Math.abs(spin) < STANDSTILL ? 0 : spin;
  pointNose(car);
}

/** Speed along the body tends to what the pedal asks, and speed across it to nothing. */
function roll(car: Car, ticks: number): void {
  const { noseX, noseZ, throttle } = car;
  let wanted = throttle * (throttle > 0 ? TUNING.topSpeed : TUNING.reverseSpeed) * car.pace;
  let forwardDrag = TUNING.forwardDrag * car.traction;
  let sidewaysDrag = TUNING.sidewaysDrag * car.traction * car.grip;
  const stage = boostStageOf(car);
  if (car.struckTicks > 0) {
    wanted = 0;
    forwardDrag = sidewaysDrag = TUNING.struckDrag * car.grip;
  } else if (stage === 'dash') {
    const boost = BOOSTS[car.body];
    wanted = TUNING.boostSpeed * car.pace * boost.speed;
    forwardDrag = TUNING.boostPickUp;
    sidewaysDrag *= boost.grip;
  } else if (stage === 'wind-up') {
    wanted = 0;
  }

  let forward = car.vx * noseX + car.vz * noseZ;
  let sideways = car.vx * noseZ - car.vz * noseX;
  if (wanted === 0 && Math.abs(forward) + Math.abs(sideways) < STANDSTILL) forward = sideways = 0;
  let advance = 0;
  let skid = 0;
  for (let tick = 0; tick < ticks; tick++) {
    forward += (wanted - forward) * forwardDrag;
    sideways -= sideways * sidewaysDrag;
    advance += forward * SECONDS;
    skid += sideways * SECONDS;
  }
  car.vx = forward * noseX + sideways * noseZ;
  car.vz = forward * noseZ - sideways * noseX;
  car.x += advance * noseX + skid * noseZ;
  car.z += advance * noseZ - skid * noseX;
}

function runDownTimers(car: Car, ticks: number): void {
  const recharge = car.refillTicks > 0 ? TUNING.refillRate * ticks : ticks;
  car.cooldownTicks = Math.max(0, car.cooldownTicks - recharge);
  car.boostTicks = Math.max(0, car.boostTicks - ticks);
  car.boostQueuedTicks = Math.max(0, car.boostQueuedTicks - ticks);
  car.struckTicks = Math.max(0, car.struckTicks - ticks);
  car.shieldTicks = Math.max(0, car.shieldTicks - ticks);
  car.heavyTicks = Math.max(0, car.heavyTicks - ticks);
  car.refillTicks = Math.max(0, car.refillTicks - ticks);
  car.creditTicks = Math.max(0, car.creditTicks - ticks);
}
