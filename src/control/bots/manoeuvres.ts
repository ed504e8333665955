import { cos, length, sin } from '../../model/arithmetic';
import type { Command } from '../../model/command';
import { isConvex, isRing, markHome } from '../../model/deck';
import type { BodyId } from '../../model/setup';
import type { Car, Pickup, Rink, Spot } from '../../model/state';
import type { Circle } from '../../model/way-round';
import { boostLeavesDeck, brakeAtEdge } from './edge-assist';
import type { Level } from './levels';
import { markPatrol } from './ring-play';
import { markCutOff } from './runners';
import { bearingOf, bearingOfRival, createBearing, detour, driveAt, markRival } from './steering';
import type { Temperament } from './temperaments';

/** A short plan: perhaps an opening move, and then a goal to drive at. */
export interface Manoeuvre {
  goal: 'stalk' | 'ram' | 'home' | 'prize';
  /** Whether it boosts once it has its quarry lined up. */
  boosts: boolean;
  openingTicks: number;
  /** The opening points the nose at this angle to the right of the goal, on this pedal. */
  veer: { sine: number; cosine: number };
  throttle: number;
}

/** What a bot is trying to do, and with what skill. */
export interface Tactic {
  level: Level;
  temperament: Temperament;
  manoeuvre: Manoeuvre;
  /** The match's tick at which the manoeuvre began. */
  startTick: number;
  /** A jammed bot of any level looks further ahead, and puts its foot right down. */
  jammed: boolean;
  /** From 0, biding its time, to 1, all out. */
  boldness: number;
  mayBoost: boolean;
  /** Whether its quarry is a runner. */
  headingOff: boolean;
  prize: Pickup | undefined;
  /** In king of the hill, the ring that it plays for. It then stalks no one, and is at home there. */
  ring: Circle | undefined;
}

function head(goal: Manoeuvre['goal'], boosts = false): Manoeuvre {
  return { goal, boosts, openingTicks: 0, veer: { sine: 0, cosine: 1 }, throttle: 0 };
}

function feint(openingTicks: number, radians: number, throttle: number): Manoeuvre {
  const veer = { sine: sin(radians), cosine: cos(radians) };
  return { goal: 'ram', boosts: true, openingTicks, veer, throttle };
}

/** From the plainest to the most cunning: a level knows the first so many. */
export const MANOEUVRES: readonly Manoeuvre[] = [
  head('stalk'),
  head('prize'),
  head('ram', true),
  head('home'),
  feint(45, 0, -1),
  feint(45, 1.2, 1),
  feint(45, -1.2, 1),
  head('ram'),
  feint(25, 0.5, 1),
  feint(25, -0.5, 1),
  feint(45, 1.2, -1),
  feint(45, -1.2, -1),
  feint(70, 2, 1),
  feint(70, -2, 1),
];

/** For biding its time, and for ambling while there is no one to hunt. */
const WARY_THROTTLE = 0.5;
/** The mean speeds that it counts on to head a runner off. */
const CRUISING_SPEED = 10;
const BOOSTED_SPEED = 17;
/** How near a rival must be for each car's boost to reach it. */
const BOOST_RANGE: Record<BodyId, number> = { classic: 7.5, dart: 7.5, bruiser: 7, beetle: 10 };
/** A rival this near and slow cannot dodge, so it is safe to boost at it even toward the edge. */
const POINT_BLANK = { distance: 3.3, aside: 1.5, speed: 5 };
/** Any other boost may miss, and must then leave this much deck. */
const BOOST_MARGIN = 0.7;
/** A ledge may be too narrow for the usual margin, and then a jammed bot makes do with this. */
const LEDGE_MARGIN = 0.2;
/** How far to the side a rival may be for a boost to meet it. */
const BOOST_WIDTH = 1;

/** The goal, the next point on the way there, and where an opening heads instead. */
const mark: Spot = { x: 0, z: 0 };
const way: Spot = { x: 0, z: 0 };
const aside: Spot = { x: 0, z: 0 };
const bearing = createBearing();

/** One tick of a manoeuvre. The same code drives the car and its double in a forecast. */
export function perform(
  rink: Rink,
  tactic: Tactic,
  tick: number,
  car: Car,
  quarry: Car | undefined,
  command: Command,
): void {
  findWay(rink, tactic, tick, car, quarry);
  followWay(rink, tactic, tick, car, quarry, command);
}

/** The first half of that, which is the same for manoeuvres that agree in `goal` and `boosts`. */
export function findWay(rink: Rink, tactic: Tactic, tick: number, car: Car, quarry?: Car): void {
  markGoal(rink, tactic, tick, car, quarry);
  way.x = mark.x;
  way.z = mark.z;
  detour(rink, car, way);
}

/** The second half, along the way that was last found. */
export function followWay(
  rink: Rink,
  tactic: Tactic,
  tick: number,
  car: Car,
  quarry: Car | undefined,
  command: Command,
): void {
  const { manoeuvre, level } = tactic;
  const opening = tick - tactic.startTick < manoeuvre.openingTicks;
  const boost =
    !opening &&
    quarry !== undefined &&
    isArmed(tactic, car) &&
    isLinedUp(car) &&
    mayFire(rink, car, quarry);
  driveAt(car, opening ? veer(car, manoeuvre) : way, command);
  const zest = quarry || tactic.ring || manoeuvre.goal === 'prize' ? tactic.boldness : 0;
  const daring = Math.min(level.throttle, WARY_THROTTLE + (1 - WARY_THROTTLE) * zest);
  command.throttle =
    (opening ? manoeuvre.throttle : command.throttle) * (tactic.jammed ? 1 : daring);
  command.boost = boost;
  const hemmedIn = tactic.jammed && !isRing(rink.arena);
  brakeAtEdge(rink.arena, car, command, hemmedIn ? LEDGE_MARGIN : undefined);
}

function markGoal(rink: Rink, tactic: Tactic, tick: number, car: Car, quarry?: Car): void {
  const { goal } = tactic.manoeuvre;
  if (goal === 'prize' && tactic.prize) {
    mark.x = tactic.prize.x;
    mark.z = tactic.prize.z;
  } else if (tactic.ring && (goal !== 'ram' || !quarry)) {
    markPatrol(rink.arena, tactic.ring, car, mark);
  } else if (goal === 'home' || !quarry) {
    markHome(rink.arena, car, mark);
  } else if (tactic.headingOff) {
    const boosting = car.boostTicks > 0 || (isArmed(tactic, car) && mayFire(rink, car, quarry));
    markCutOff(rink.arena, car, quarry, boosting ? BOOSTED_SPEED : CRUISING_SPEED, mark);
  } else {
    markRival(car, quarry, tactic.level, mark);
    const mayStalk =
      tactic.level.ruthless || (isConvex(rink.arena) && rink.arena.rails.length === 0);
    if (goal === 'stalk' && mayStalk) tactic.temperament.stalk(rink.arena, car, quarry, mark, tick);
  }
}

function veer(car: Car, manoeuvre: Manoeuvre): Spot {
  const { sine, cosine } = manoeuvre.veer;
  const x = way.x - car.x;
  const z = way.z - car.z;
  aside.x = car.x + x * cosine + z * sine;
  aside.z = car.z + z * cosine - x * sine;
  return aside;
}

function isLinedUp(car: Car): boolean {
  const { ahead, right } = bearingOf(car, mark, bearing);
  return ahead > 0 && Math.abs(right) <= BOOST_WIDTH;
}

/** Whether a boost is planned and ready. */
function isArmed({ manoeuvre, mayBoost }: Tactic, car: Car): boolean {
  return manoeuvre.boosts && mayBoost && car.cooldownTicks === 0 && car.struckTicks === 0;
}

/** Whether a boost is in range, and will end on the deck or against the quarry. */
function mayFire({ arena }: Rink, car: Car, quarry: Car): boolean {
  const { ahead, right, distance } = bearingOfRival(car, quarry, bearing);
  if (distance >= BOOST_RANGE[car.body]) return false;
  const inFront =
    distance < POINT_BLANK.distance && ahead > 0 && Math.abs(right) < POINT_BLANK.aside;
  if (inFront && length(quarry.vx, quarry.vz) < POINT_BLANK.speed) return true;
  return !boostLeavesDeck(arena, car, BOOST_MARGIN);
}
