import { ARENAS } from './arenas';
import { cos, sin, wrapAngle } from './arithmetic';
import { BODIES } from './bodies';
import { BOOSTS, boostStageOf, interruptBoost } from './boosts';
import { NOBODY } from './events';
import type { ArenaId, BodyId } from './setup';
import type { Car, CarPhase } from './state';
import { TUNING } from './tuning';

export function createCar(id: number, body: BodyId, arena: ArenaId): Car {
  const { traction } = ARENAS[arena];
  // Speed and, even more, grip would decide every match on a slippery deck, so it evens them out.
  const evened = (figure: number, share: number): number => 1 + (figure - 1) * share;
  return {
    id,
    side: id,
    body,
    mass: BODIES[body].mass,
    pace: evened(BODIES[body].speed, Math.sqrt(traction)),
    grip: evened(BODIES[body].grip, traction),
    traction,
    x: 0,
    y: 0,
    z: 0,
    heading: 0,
    noseX: 0,
    noseZ: 1,
    vx: 0,
    vy: 0,
    vz: 0,
    spin: 0,
    steer: 0,
    throttle: 0,
    phase: 'driving',
    phaseTicks: 0,
    boostTicks: 0,
    cooldownTicks: 0,
    struckTicks: 0,
    shieldTicks: 0,
    heavyTicks: 0,
    refillTicks: 0,
    boostQueuedTicks: 0,
    creditTicks: 0,
    lastHitter: NOBODY,
    score: 0,
    goals: 0,
    ownGoals: 0,
    hillTicks: 0,
    knockouts: 0,
    falls: 0,
    ownFalls: 0,
    hits: 0,
    boosts: 0,
    collected: 0,
  };
}

/** Brings the nose into line with a changed heading. */
export function pointNose(car: Car): void {
  car.heading = wrapAngle(car.heading);
  car.noseX = sin(car.heading);
  car.noseZ = cos(car.heading);
}

export function enterPhase(car: Car, phase: CarPhase): void {
  car.phase = phase;
  car.phaseTicks = 0;
}

/** Ends whatever a car was doing or had collected. */
export function clearEffects(car: Car): void {
  car.boostTicks = car.cooldownTicks = car.boostQueuedTicks = 0;
  car.struckTicks = car.shieldTicks = car.heavyTicks = car.refillTicks = car.creditTicks = 0;
}

/** Stands a car on the deck, at rest. */
export function placeCar(car: Car, x: number, z: number, heading: number): void {
  car.x = x;
  car.z = z;
  car.y = car.vx = car.vy = car.vz = car.spin = car.steer = car.throttle = 0;
  car.heading = heading;
  pointNose(car);
  clearEffects(car);
  enterPhase(car, 'driving');
}

export function massOf(car: Car): number {
  const heavy = car.heavyTicks > 0 ? TUNING.heavyMass : 1;
  const shield = car.shieldTicks > 0 ? TUNING.shieldMass : 1;
  const slam = car.boostTicks > 0 && boostStageOf(car) === 'dash' ? BOOSTS[car.body].mass : 1;
  return car.mass * heavy * shield * slam;
}

/** Takes away a car's grip and throttle for a while, and with them its dash. */
export function strike(car: Car, ticks: number): void {
  interruptBoost(car);
  if (car.shieldTicks === 0) car.struckTicks = Math.max(car.struckTicks, Math.round(ticks));
}

/** If the victim falls soon, the knock-out is the hitter's. */
export function credit(victim: Car, hitter: Car): void {
  victim.lastHitter = hitter.id;
  victim.creditTicks = TUNING.creditTicks;
}
