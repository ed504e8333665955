// Field by field: Object.assign is many times slower, and boxes every number that it copies.
// A test fails if a field is left out.
import { createMatch } from './match';
import type { Arena, Ball, Car, Goal, Hill, MatchState, Obstacle } from './state';

/** Makes `into`, a state of the same match, equal to `from`. Its cars keep their identity. */
export function copyState(from: MatchState, into: MatchState): void {
  into.tick = from.tick;
  into.stage = from.stage;
  into.stageTicks = from.stageTicks;
  into.clockTicks = from.clockTicks;
  into.round = from.round;
  into.winner = from.winner;
  into.calmTicks = from.calmTicks;
  into.suddenDeath = from.suddenDeath;
  into.suddenDeathTicks = from.suddenDeathTicks;
  into.pickupTicks = from.pickupTicks;
  into.random.state = from.random.state;
  copyArena(from.arena, into.arena);
  copyList(from.tileWear, into.tileWear);
  for (let i = 0; i < from.cars.length; i++) copyCar(from.cars[i], into.cars[i]);
  for (let i = 0; i < from.obstacles.length; i++)
    copyObstacle(from.obstacles[i], into.obstacles[i]);
  copyList(from.pickups, into.pickups);
  for (let i = 0; i < from.goals.length; i++) copyGoal(from.goals[i], into.goals[i]);
  if (from.ball && into.ball) copyBall(from.ball, into.ball);
  if (from.hill && into.hill) copyHill(from.hill, into.hill);
  copyList(from.events, into.events);
}

export function cloneState(state: MatchState): MatchState {
  const clone = createMatch(state.setup);
  copyState(state, clone);
  return clone;
}

export function copyCar(from: Car, into: Car): void {
  into.id = from.id;
  into.side = from.side;
  into.body = from.body;
  into.mass = from.mass;
  into.pace = from.pace;
  into.grip = from.grip;
  into.traction = from.traction;
  into.x = from.x;
  into.y = from.y;
  into.z = from.z;
  into.heading = from.heading;
  into.noseX = from.noseX;
  into.noseZ = from.noseZ;
  into.vx = from.vx;
  into.vy = from.vy;
  into.vz = from.vz;
  into.spin = from.spin;
  into.steer = from.steer;
  into.throttle = from.throttle;
  into.phase = from.phase;
  into.phaseTicks = from.phaseTicks;
  into.boostTicks = from.boostTicks;
  into.cooldownTicks = from.cooldownTicks;
  into.struckTicks = from.struckTicks;
  into.shieldTicks = from.shieldTicks;
  into.heavyTicks = from.heavyTicks;
  into.refillTicks = from.refillTicks;
  into.boostQueuedTicks = from.boostQueuedTicks;
  into.creditTicks = from.creditTicks;
  into.lastHitter = from.lastHitter;
  into.score = from.score;
  into.goals = from.goals;
  into.ownGoals = from.ownGoals;
  into.hillTicks = from.hillTicks;
  into.knockouts = from.knockouts;
  into.falls = from.falls;
  into.ownFalls = from.ownFalls;
  into.hits = from.hits;
  into.boosts = from.boosts;
  into.collected = from.collected;
}

export function copyObstacle(from: Obstacle, into: Obstacle): void {
  into.kind = from.kind;
  into.x = from.x;
  into.z = from.z;
  into.heading = from.heading;
  into.spin = from.spin;
  into.halfLength = from.halfLength;
  into.radius = from.radius;
}

export function copyBall(from: Ball, into: Ball): void {
  into.x = from.x;
  into.y = from.y;
  into.z = from.z;
  into.vx = from.vx;
  into.vy = from.vy;
  into.vz = from.vz;
  into.fallTicks = from.fallTicks;
  into.kicker = from.kicker;
  into.kickerTicks = from.kickerTicks;
  into.quietTicks = from.quietTicks;
  into.stillX = from.stillX;
  into.stillZ = from.stillZ;
  into.stillTicks = from.stillTicks;
}

function copyGoal(from: Goal, into: Goal): void {
  into.side = from.side;
  into.x = from.x;
  into.z = from.z;
  into.halfWidth = from.halfWidth;
}

function copyHill(from: Hill, into: Hill): void {
  into.x = from.x;
  into.z = from.z;
  into.radius = from.radius;
  into.nextX = from.nextX;
  into.nextZ = from.nextZ;
  into.ticksLeft = from.ticksLeft;
  into.holder = from.holder;
  into.isContested = from.isContested;
}

export function copyArena(from: Arena, into: Arena): void {
  into.id = from.id;
  into.radius = from.radius;
  into.fullRadius = from.fullRadius;
  into.safeRadius = from.safeRadius;
  into.holeRadius = from.holeRadius;
  copyList(from.tiles, into.tiles);
  copyList(from.rails, into.rails);
}

/** For numbers, pick-ups and events, which never change once made, so that two states can share them. */
function copyList<Item>(from: readonly Item[], into: Item[]): void {
  for (let i = 0; i < from.length; i++) into[i] = from[i];
  if (into.length > from.length) into.length = from.length;
}
