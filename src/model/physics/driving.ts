import { ARENAS } from '../arenas';
import { approach } from '../arithmetic';
import { BODIES } from '../bodies';
import { setHeading } from '../car';
import type { Command } from '../command';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../state';
import { TUNING } from '../tuning';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
/** Slower motion stops, which spares the processor a long decay through denormal numbers. */
const STANDSTILL = 1e-6;

/** Radians a second at full lock. */
export function turnRate(): number {
  return (TUNING.turnDegreesPerSecond * Math.PI) / 180;
}

/** How well a car holds this deck, as a multiple of the classic car's hold on the canyon's. */
export function gripOf(state: MatchState, car: Car): number {
  return BODIES[car.body].grip * ARENAS[state.arena.id].grip;
}

/** Moves a car that is on the deck through one tick. */
export function drive(state: MatchState, car: Car, command: Command): void {
  runDownTimers(car);
  fireBoost(state, car, command.boost);
  turn(car, command.steer);
  if (car.struckTicks > 0) slide(car);
  else roll(car, command.throttle, gripOf(state, car));
  car.x += car.vx * TICK_SECONDS;
  car.z += car.vz * TICK_SECONDS;
}

function runDownTimers(car: Car): void {
  const recharge = car.refillTicks > 0 ? TUNING.refillRate : 1;
  if (car.cooldownTicks > 0) car.cooldownTicks = Math.max(0, car.cooldownTicks - recharge);
  if (car.boostTicks > 0) car.boostTicks--;
  if (car.boostQueuedTicks > 0) car.boostQueuedTicks--;
  if (car.struckTicks > 0) car.struckTicks--;
  if (car.shieldTicks > 0) car.shieldTicks--;
  if (car.heavyTicks > 0) car.heavyTicks--;
  if (car.refillTicks > 0) car.refillTicks--;
  if (car.creditTicks > 0) car.creditTicks--;
}

function fireBoost(state: MatchState, car: Car, pressed: boolean): void {
  if (pressed) car.boostQueuedTicks = TUNING.boostQueueTicks + 1;
  if (car.boostQueuedTicks === 0 || car.cooldownTicks > 0 || car.struckTicks > 0) return;
  car.boostQueuedTicks = 0;
  car.boostTicks = TUNING.boostTicks;
  car.cooldownTicks = TUNING.boostCooldownTicks;
  state.events.push({ type: 'boost', car: car.id });
}

/** The wheel winds on slowly, so that a short press aims finely, and comes back fast. */
function turn(car: Car, steer: number): void {
  const returning = (steer - car.steer) * car.steer < 0;
  const travelTicks = returning ? TUNING.steerOutTicks : TUNING.steerInTicks;
  car.steer = approach(car.steer, steer, 1 / travelTicks);
  setHeading(car, car.heading + (car.steer * turnRate() + car.spin) * TICK_SECONDS);
  car.spin = settle(car.spin * (1 - TUNING.spinDrag));
}

function slide(car: Car): void {
  car.vx *= 1 - TUNING.struckDrag;
  car.vz *= 1 - TUNING.struckDrag;
}

function roll(car: Car, throttle: number, grip: number): void {
  const { speed } = BODIES[car.body];
  let forward = car.vx * car.noseX + car.vz * car.noseZ;
  let sideways = car.vx * car.noseZ - car.vz * car.noseX;
  if (car.boostTicks > 0) {
    forward += (TUNING.boostSpeed * speed - forward) * TUNING.boostPickUp;
  } else {
    const wanted = throttle * speed * (throttle > 0 ? TUNING.topSpeed : TUNING.reverseSpeed);
    forward += (wanted - forward) * TUNING.forwardDrag * grip;
  }
  sideways *= 1 - TUNING.sidewaysDrag * grip;
  car.vx = settle(forward * car.noseX + sideways * car.noseZ);
  car.vz = settle(forward * car.noseZ - sideways * car.noseX);
}

function settle(speed: number): number {
  return Math.abs(speed) < STANDSTILL ? 0 : speed;
}
