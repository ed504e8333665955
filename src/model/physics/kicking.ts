import { length, shareOf } from '../arithmetic';
import { BALL_RADIUS, CAR_RADIUS, CAR_REACH } from '../bodies';
import { NOBODY } from '../events';
import { TICKS_PER_SECOND, type Ball, type Car, type Goal, type Rink, type Spot } from '../state';
import { TUNING } from '../tuning';
import { bounce, createCapsule, createContact, separate, touch } from './capsule';
import { isNearRail, meetRails } from './rails';
import { loadCar, loadObstacle, storeCar } from './shapes';

/** The ball starts to clear the cars at the first height, and has by the second. */
const CLEARING = { from: 1.1, to: 3 };
/** A leap is not stopped by the cars that pinned it: it rises faster than any hop. */
const LEAPING_SPEED = 6;
/** A shot is on target if it would be in the goal this soon. */
const SHOT_SECONDS = 1;
/** No one could get out of the way of a kick in this time. */
const RICOCHET_TICKS = 30;
/** Pinched between two cars the ball rattles, which is heard as one kick in this time. */
const RATTLE_TICKS = 10;

// Working space. Nothing in it outlives a call to `collide`.
const sphere = createCapsule();
const other = createCapsule();
const contact = createContact();
const origin: Spot = { x: 0, z: 0 };

/** Call it before the first `meetBall` after a move of so many ticks. */
export function noteBallOrigin(ball: Ball, ticks: number): void {
  origin.x = ball.x - (ball.vx * ticks) / TICKS_PER_SECOND;
  origin.z = ball.z - (ball.vz * ticks) / TICKS_PER_SECOND;
}

/** Bounces the ball off cars, obstacles and rails, and gives the deepest overlap that it undid. */
export function meetBall(rink: Rink, ball: Ball): number {
  if (ball.fallTicks > 0) return 0;
  const { cars, obstacles, arena } = rink;
  let deepest = 0;
  sphere.x = ball.x;
  sphere.z = ball.z;
  sphere.vx = ball.vx;
  sphere.vz = ball.vz;
  sphere.inverseMass = 1 / TUNING.ballMass;
  const absence = ball.vy > LEAPING_SPEED ? 1 : shareOf(ball.y, CLEARING.from, CLEARING.to);
  sphere.radius = BALL_RADIUS - (BALL_RADIUS + CAR_RADIUS) * absence;
  for (let i = 0; i < cars.length; i++) {
    if (meetCar(rink, ball, cars[i])) deepest = Math.max(deepest, contact.depth);
  }

  sphere.radius = BALL_RADIUS;
  for (let i = 0; i < obstacles.length; i++) {
    loadObstacle(other, obstacles[i]);
    if (other.radius === 0 || !touch(other, sphere, contact)) continue;
    bounce(other, sphere, contact);
    separate(other, sphere, contact);
    deepest = Math.max(deepest, contact.depth);
    report(rink, ball, NOBODY);
  }
  const travel = Math.abs(sphere.x - origin.x) + Math.abs(sphere.z - origin.z);
  if (isNearRail(arena, origin, BALL_RADIUS + travel) && meetRails(rink, sphere, origin, contact)) {
    deepest = Math.max(deepest, contact.depth);
    report(rink, ball, NOBODY);
  }
  ball.x = sphere.x;
  ball.z = sphere.z;
  ball.vx = sphere.vx;
  ball.vz = sphere.vz;
  return deepest;
}

function meetCar(rink: Rink, ball: Ball, car: Car): boolean {
  const x = car.x - sphere.x;
  const z = car.z - sphere.z;
  const reach = CAR_REACH + sphere.radius;
  if (x * x + z * z >= reach * reach || car.phase !== 'driving') return false;
  loadCar(other, car);
  if (!touch(other, sphere, contact)) return false;

  if (!isDeflection(rink, ball, car)) {
    ball.kicker = isKnockedIn(rink, car) ? car.lastHitter : car.id;
    ball.kickerTicks = 0;
  }
  bounce(other, sphere, contact);
  separate(other, sphere, contact);
  storeCar(other, car);
  if (contact.closingSpeed >= TUNING.hitSpeed && ball.y === 0) {
    ball.vy = Math.min(LEAPING_SPEED, contact.closingSpeed * TUNING.ballHop);
  }
  report(rink, ball, car.id);
  return true;
}

/** A shot stays its kicker's if a defender fails to stop it, or it glances goalward off one at once. */
function isDeflection({ cars, goals }: Rink, { kicker, kickerTicks }: Ball, car: Car): boolean {
  const goal = goals?.[car.side];
  if (!goal || kicker === NOBODY || cars[kicker].side === car.side) return false;
  return isOnTarget(goal) || (kickerTicks < RICOCHET_TICKS && isGoalward(goal));
}

/** As with a knock-out, a struck car's goalward touch is the doing of whoever struck it. */
function isKnockedIn({ goals }: Rink, car: Car): boolean {
  const goal = goals?.[car.side];
  return !!goal && car.struckTicks > 0 && car.creditTicks > 0 && isGoalward(goal);
}

function isGoalward({ x, z }: Goal): boolean {
  return contact.normalX * x + contact.normalZ * z > 0;
}

function isOnTarget({ x, z, halfWidth }: Goal): boolean {
  const outward = sphere.vx * x + sphere.vz * z;
  const seconds = ((x - sphere.x) * x + (z - sphere.z) * z) / outward;
  if (outward <= 0 || seconds > SHOT_SECONDS) return false;
  return length(sphere.x + sphere.vx * seconds - x, sphere.z + sphere.vz * seconds - z) < halfWidth;
}

function report({ events }: Rink, ball: Ball, car: number): void {
  if (!events || contact.closingSpeed < TUNING.hitSpeed || ball.quietTicks < RATTLE_TICKS) return;
  ball.quietTicks = 0;
  const strength = Math.min(1, contact.closingSpeed / TUNING.ballTopSpeed);
  events.push({ type: 'kick', car, x: contact.x, z: contact.z, strength });
}
