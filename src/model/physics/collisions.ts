import { CAR_REACH } from '../bodies';
import { credit, massOf, strike } from '../car';
import { NOBODY } from '../events';
import { hexDistance } from '../hexagon';
import { RAIL_RADIUS } from '../layout/layout';
import { surveyOf } from '../layout/survey';
import { MAX_CARS } from '../setup';
import { TICKS_PER_SECOND, type Car, type Obstacle, type Rink, type Spot } from '../state';
import { TUNING } from '../tuning';
import { bounce, createCapsule, createContact, separate, touch, type Capsule } from './capsule';
import { meetBall, noteBallOrigin } from './kicking';
import { isNearRail, meetRails } from './rails';
import { loadCar, loadDroppingCar, loadObstacle, storeCar } from './shapes';

/** Parting one pair can press another together, so a pile-up takes several passes. */
const MAX_PASSES = 24;
const SETTLED_DEPTH = 0.005;
/** The loops here use this name, since an imported one is looked up anew each time. */
const REACH = CAR_REACH;

// Working space, so that a tick allocates nothing. Nothing in it outlives a call.
const first = createCapsule();
const second = createCapsule();
const contact = createContact();
const origins = Array.from({ length: MAX_CARS }, (): Spot => ({ x: 0, z: 0 }));

/** Bounces and parts everything that overlaps, after a move of so many ticks. */
export function collide(rink: Rink, ticks = 1): void {
  if (rink.arena.rails.length > 0) noteOrigins(rink.cars, ticks);
  if (rink.ball) noteBallOrigin(rink.ball, ticks);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (!collideOnce(rink)) return;
  }
}

function noteOrigins(cars: readonly Car[], ticks: number): void {
  for (let i = 0; i < cars.length; i++) {
    origins[i].x = cars[i].x - (cars[i].vx * ticks) / TICKS_PER_SECOND;
    origins[i].z = cars[i].z - (cars[i].vz * ticks) / TICKS_PER_SECOND;
  }
}

/** Tells whether any overlap was deep enough to need another pass. */
function collideOnce(rink: Rink): boolean {
  const { cars, obstacles } = rink;
  let unsettled = false;
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    if (car.phase === 'out' || car.phase === 'falling') continue;
    for (let j = i + 1; j < cars.length; j++) {
      const other = cars[j];
      if (!areClose(car, other)) continue;
      if (meetCar(rink, car, other) && contact.depth > SETTLED_DEPTH) unsettled = true;
    }
    for (let j = 0; j < obstacles.length; j++) {
      const obstacle = obstacles[j];
      if (!isInReach(car, obstacle)) continue;
      if (meetObstacle(rink, car, obstacle) && contact.depth > SETTLED_DEPTH) unsettled = true;
    }
  }
  if (rink.ball && meetBall(rink, rink.ball) > SETTLED_DEPTH) unsettled = true;
  // Last, so that however a crush ends, no car is left beyond a rail.
  if (rink.arena.rails.length > 0 && meetAllRails(rink)) unsettled = true;
  return unsettled;
}

function meetAllRails(rink: Rink): boolean {
  const { cars, arena } = rink;
  const clear = surveyOf(arena.id).railFreeMetres - RAIL_RADIUS - REACH;
  let unsettled = false;
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    const origin = origins[i];
    if (car.phase !== 'driving') continue;
    if (hexDistance(car.x, car.z) < clear && hexDistance(origin.x, origin.z) < clear) continue;
    if (meetRail(rink, car, origin) && contact.depth > SETTLED_DEPTH) unsettled = true;
  }
  return unsettled;
}

function meetRail(rink: Rink, car: Car, origin: Spot): boolean {
  const travel = Math.abs(car.x - origin.x) + Math.abs(car.z - origin.z);
  if (!isNearRail(rink.arena, origin, CAR_REACH + travel)) return false;
  loadCar(first, car);
  if (!meetRails(rink, first, origin, contact)) return false;
  storeCar(first, car);
  if (contact.closingSpeed >= TUNING.hitSpeed) reportHit(rink, car.id, NOBODY);
  return true;
}

function areClose(a: Car, b: Car): boolean {
  const x = b.x - a.x;
  const z = b.z - a.z;
  return x * x + z * z < 4 * REACH * REACH;
}

function isInReach(car: Car, obstacle: Obstacle): boolean {
  const reach = REACH + obstacle.radius + obstacle.halfLength;
  const x = obstacle.x - car.x;
  const z = obstacle.z - car.z;
  return x * x + z * z < reach * reach && obstacle.radius > 0 && car.phase === 'driving';
}

function meetCar(rink: Rink, a: Car, b: Car): boolean {
  if (a.phase === 'driving' && b.phase === 'driving') return bump(rink, a, b);
  if (a.phase === 'driving' && b.phase === 'dropping') return makeWay(a, b);
  if (a.phase === 'dropping' && b.phase === 'driving') return makeWay(b, a);
  return false;
}

function bump(rink: Rink, a: Car, b: Car): boolean {
  loadCar(first, a);
  loadCar(second, b);
  if (!touch(first, second, contact)) return false;

  const chargeOfA = a.vx * contact.normalX + a.vz * contact.normalZ;
  const chargeOfB = -(b.vx * contact.normalX + b.vz * contact.normalZ);
  if (chargeOfA > TUNING.shoveSpeed) dropShield(a, first);
  if (chargeOfB > TUNING.shoveSpeed) dropShield(b, second);
  bounce(first, second, contact);
  separate(first, second, contact);
  storeCar(first, a);
  storeCar(second, b);
  credit(a, b);
  credit(b, a);

  if (contact.closingSpeed >= TUNING.hitSpeed) {
    // Taken first, since being struck ends a slam and its weight.
    const massOfA = massOf(a);
    const massOfB = massOf(b);
    suffer(a, chargeOfB, (2 * massOfB) / (massOfB + massOfA));
    suffer(b, chargeOfA, (2 * massOfA) / (massOfA + massOfB));
    const rammer = chargeOfA >= chargeOfB ? a : b;
    rammer.hits++;
    reportHit(rink, rammer.id, rammer === a ? b.id : a.id);
  }
  return true;
}

/** A car that rams loses its shield, and the shield's weight, before the hit lands. */
function dropShield(car: Car, capsule: Capsule): void {
  car.shieldTicks = 0;
  loadCar(capsule, car);
}

/** A car is struck for longer the faster and heavier the other came at it. */
function suffer(victim: Car, charge: number, weight: number): void {
  const speed = Math.min(charge, contact.closingSpeed) * weight;
  strike(victim, TUNING.struckTicks * Math.min(1, speed / TUNING.topSpeed));
}

function makeWay(car: Car, dropping: Car): boolean {
  loadCar(first, car);
  loadDroppingCar(second, dropping);
  if (!touch(first, second, contact)) return false;
  separate(first, second, contact);
  storeCar(first, car);
  return true;
}

function meetObstacle(rink: Rink, car: Car, obstacle: Obstacle): boolean {
  loadCar(first, car);
  loadObstacle(second, obstacle);
  if (!touch(first, second, contact)) return false;
  bounce(first, second, contact);
  separate(first, second, contact);
  storeCar(first, car);
  if (contact.closingSpeed < TUNING.hitSpeed) return true;

  if (obstacle.kind === 'bumper') {
    // A bumper tops a rebound up, but never past a boost: two could otherwise pump a car for ever.
    const room = Math.max(0, TUNING.boostSpeed - contact.closingSpeed);
    const kick = Math.min(TUNING.bumperKickSpeed, room);
    car.vx -= contact.normalX * kick;
    car.vz -= contact.normalZ * kick;
  }
  strike(car, TUNING.obstacleStruckTicks * Math.min(1, contact.closingSpeed / TUNING.topSpeed));
  reportHit(rink, car.id, NOBODY);
  return true;
}

function reportHit(rink: Rink, car: number, other: number): void {
  // The classic car has unit mass, so a full boosted hit's impulse is the boost's speed.
  const strength = Math.min(1, contact.impulse / TUNING.boostSpeed);
  rink.events?.push({ type: 'hit', car, other, x: contact.x, z: contact.z, strength });
}
