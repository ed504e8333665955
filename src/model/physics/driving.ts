import { approach } from '../arithmetic';
import { setHeading } from '../car';
import type { Command } from '../command';
import { TICKS_PER_SECOND, type Car, type Rink } from '../state';
import { TUNING } from '../tuning';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const RADIANS_PER_DEGREE = Math.PI / 180;
/** Slower motion stops, which spares the processor a long decay through denormal numbers. */
const STANDSTILL = 1e-6;

/** Moves a car that is on the deck. A match goes tick by tick; a forecast takes longer strides. */
export function drive(rink: Rink, car: Car, command: Command, ticks = 1): void {
  const { vx, vz, steer, spin } = car;
  car.throttle = command.throttle;
  fireBoost(rink, car, command.boost);
  turnWheel(car, command, ticks);
  car.spin = settle(spin * kept(TUNING.spinDrag, ticks));

  // Over a stride, rates are averaged between its two ends. Over one tick, the new rate holds.
  const after = ((ticks + 1) / 2) * TICK_SECONDS;
  const before = ticks * TICK_SECONDS - after;
  const turnRate = TUNING.turnDegreesPerSecond * RADIANS_PER_DEGREE;
  const turn = (steer * turnRate + spin) * before + (car.steer * turnRate + car.spin) * after;
  if (turn !== 0) setHeading(car, car.heading + turn);

  if (car.struckTicks > 0) slide(car, ticks);
  else roll(car, ticks);
  car.x += vx * before + car.vx * after;
  car.z += vz * before + car.vz * after;
  runDownTimers(car, ticks);
}

function fireBoost(rink: Rink, car: Car, pressed: boolean): void {
  if (pressed) car.boostQueuedTicks = TUNING.boostQueueTicks + 1;
  if (car.boostQueuedTicks === 0 || car.cooldownTicks > 0 || car.struckTicks > 0) return;
  car.boostQueuedTicks = 0;
  car.boostTicks = TUNING.boostTicks;
  car.cooldownTicks = TUNING.boostCooldownTicks;
  rink.events?.push({ type: 'boost', car: car.id });
}

/** The wheel winds on slowly, so that a short press aims finely, and comes back fast. */
function turnWheel(car: Car, { steer }: Command, ticks: number): void {
  const returning = (steer - car.steer) * car.steer < 0;
  const travelTicks = returning ? TUNING.steerOutTicks : TUNING.steerInTicks;
  car.steer = approach(car.steer, steer, ticks / travelTicks);
}

function slide(car: Car, ticks: number): void {
  const share = kept(TUNING.struckDrag, ticks);
  car.vx *= share;
  car.vz *= share;
}

function roll(car: Car, ticks: number): void {
  const boosting = car.boostTicks > 0;
  const pedalSpeed = car.throttle * (car.throttle > 0 ? TUNING.topSpeed : TUNING.reverseSpeed);
  const wanted = car.pace * (boosting ? TUNING.boostSpeed : pedalSpeed);
  const pickUp = boosting ? TUNING.boostPickUp : TUNING.forwardDrag * car.grip;

  const shortfall = wanted - (car.vx * car.noseX + car.vz * car.noseZ);
  const forward = wanted - shortfall * kept(pickUp, ticks);
  const skid = car.vx * car.noseZ - car.vz * car.noseX;
  const sideways = skid * kept(TUNING.sidewaysDrag * car.grip, ticks);
  car.vx = settle(forward * car.noseX + sideways * car.noseZ);
  car.vz = settle(forward * car.noseZ - sideways * car.noseX);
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

/** The share of a speed that is left after some ticks of drag. */
function kept(drag: number, ticks: number): number {
  let share = 1 - drag;
  for (let tick = 1; tick < ticks; tick++) share *= 1 - drag;
  return share;
}

function settle(speed: number): number {
  return Math.abs(speed) < STANDSTILL ? 0 : speed;
}
