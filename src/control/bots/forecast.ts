import { cloneObstacle, createArena } from '../../model/arenas';
import { clamp, length } from '../../model/arithmetic';
import { CAR_REACH } from '../../model/bodies';
import { idleCommand, type Command } from '../../model/command';
import { copyCar, copyObstacle } from '../../model/copy';
import { holdDeck, isOffDeck } from '../../model/deck';
import { collide } from '../../model/physics/collisions';
import { drive, TICK_SECONDS } from '../../model/physics/driving';
import type { Car, MatchState, Obstacle, Rink } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { createDouble, standIn } from './doubles';
import { predict, type Habits } from './habits';
import { findWay, followWay, MANOEUVRES, type Manoeuvre, type Tactic } from './manoeuvres';
import { countIn } from './ring-play';
import { bearingOfRival, createBearing } from './steering';

/** The cars that a bot has its eye on, and what it believes about every rival, by id. */
export interface Outlook {
  car: Car;
  quarry: Car | undefined;
  bystander: Car | undefined;
  habits: Habits[];
}

/** How a manoeuvre would turn out, on a rink of the bot's own. */
export interface Outcome extends Rink {
  /** The bot's double, its quarry's and the bystander's; `out` if there was none to copy. */
  cars: [own: Car, quarry: Car, bystander: Car];
  /** Where no obstacle turns, `obstacles` are the match's own. Otherwise they are the spares. */
  isStill: boolean;
  spares: Obstacle[];
  /** The ticks played so far, and those of the stride that is under way. */
  ticks: number;
  stride: number;
  /** The nearest that the bot comes to its prize, and in a jam its mean distance from where it began. */
  prizeDistance: number;
  travel: number;
  /** Its ticks in the hill's ring, less its quarry's. */
  ringTicks: number;
}

/** A manoeuvre that a bot is weighing. */
export interface Prospect {
  manoeuvre: Manoeuvre;
  startTick: number;
  /** Its own `stage`, or that of an earlier prospect that drives just as it does. */
  outcome: Outcome;
  readonly stage: Outcome;
  /** What it asks of the car in the coming stride. */
  readonly command: Command;
}

/** Strides are long in the open, and shorten as cars close so that a hit is placed well. */
const LONGEST_STRIDE = 7;
const SHORTEST_STRIDE = 2;
/** It takes this long to see which way leads out of a jam, on ice above all. */
const ESCAPE_TICKS = 80;

// Working space. Nothing in it outlives a call.
const rivalCommand = idleCommand();
const bearing = createBearing();

export function createProspect(): Prospect {
  const stage = createOutcome();
  return {
    manoeuvre: MANOEUVRES[0],
    startTick: 0,
    outcome: stage,
    stage,
    command: idleCommand(),
  };
}

function createOutcome(): Outcome {
  return {
    arena: createArena('canyon'),
    cars: [createDouble(), createDouble(), createDouble()],
    obstacles: [],
    isStill: true,
    spares: [],
    ticks: 0,
    stride: 0,
    prizeDistance: 0,
    travel: 0,
    ringTicks: 0,
  };
}

/**
 * Plays the first `count` prospects out with the game's own physics, and sets each one's outcome.
 * They share one for as long as they drive alike, which spares over a quarter of the strides.
 */
export function forecast(
  state: MatchState,
  outlook: Outlook,
  tactic: Tactic,
  prospects: readonly Prospect[],
  count: number,
): void {
  const first = prospects[0].stage;
  const horizon = Math.max(tactic.level.foresightTicks, tactic.jammed ? ESCAPE_TICKS : 0);
  holdDeck(state.arena, true);
  setScene(first, state, outlook);
  for (let i = 0; i < count; i++) prospects[i].outcome = first;
  decide(prospects, 0, count, tactic, state.tick);
  beginStride(first, outlook, horizon);

  for (let i = 0; i < count; i++) {
    const leader = prospects[i];
    const { outcome } = leader;
    if (outcome !== leader.stage) continue;
    let end = count;
    for (;;) {
      end = partCompany(prospects, i, end);
      endStride(outcome, leader.command);
      keepScore(outcome, outlook, tactic, horizon);
      if (outcome.ticks >= horizon || outcome.cars[0].phase !== 'driving') break;
      decide(prospects, i, end, tactic, state.tick);
      beginStride(outcome, outlook, horizon);
    }
  }
  holdDeck(state.arena, false);
}

/**
 * Those that are about to drive otherwise than their leader get a copy of the outcome, to go on
 * from later. Gives the place after the last that stays.
 */
function partCompany(prospects: readonly Prospect[], leader: number, end: number): number {
  const { outcome, command } = prospects[leader];
  let fork: Outcome | undefined;
  let last = leader;
  for (let i = leader + 1; i < end; i++) {
    const prospect = prospects[i];
    if (prospect.outcome !== outcome) continue;
    if (drivesAlike(outcome.cars[0], command, prospect.command)) last = i;
    else prospect.outcome = fork ??= copyOutcome(outcome, prospect.stage);
  }
  return last + 1;
}

/** The pedal does nothing for a struck car, unless it has a boost to brake out of. */
function drivesAlike(car: Car, a: Command, b: Command): boolean {
  if (a.steer !== b.steer || a.boost !== b.boost) return false;
  return a.throttle === b.throttle || (car.struckTicks > 0 && car.boostTicks === 0);
}

function setScene(outcome: Outcome, state: MatchState, outlook: Outlook): void {
  standIn(outlook.car, outcome.cars[0]);
  standIn(outlook.quarry, outcome.cars[1]);
  standIn(outlook.bystander, outcome.cars[2]);
  copyScenery(state, !state.obstacles.some(isTurning), outcome);
  outcome.ticks = outcome.travel = outcome.ringTicks = 0;
  outcome.prizeDistance = Infinity;
}

function copyOutcome(from: Outcome, into: Outcome): Outcome {
  for (let i = 0; i < from.cars.length; i++) copyCar(from.cars[i], into.cars[i]);
  copyScenery(from, from.isStill, into);
  into.ticks = from.ticks;
  into.stride = from.stride;
  into.travel = from.travel;
  into.ringTicks = from.ringTicks;
  into.prizeDistance = from.prizeDistance;
  return into;
}

function isTurning({ spin }: Obstacle): boolean {
  return spin !== 0;
}

function copyScenery({ arena, obstacles }: Rink, isStill: boolean, into: Outcome): void {
  into.arena = arena;
  into.isStill = isStill;
  into.obstacles = obstacles;
  if (isStill) return;
  if (into.spares.length !== obstacles.length) into.spares = obstacles.map(cloneObstacle);
  for (let i = 0; i < obstacles.length; i++) copyObstacle(obstacles[i], into.spares[i]);
  into.obstacles = into.spares;
}

function chooseStride(outcome: Outcome): number {
  const own = outcome.cars[0];
  let ticks = LONGEST_STRIDE;
  for (let i = 1; i < outcome.cars.length; i++) {
    const other = outcome.cars[i];
    if (other.phase !== 'driving') continue;
    const x = other.x - own.x;
    const z = other.z - own.z;
    const approach = (own.vx - other.vx) * x + (own.vz - other.vz) * z;
    if (approach <= 0) continue;
    const distance = length(x, z);
    const closing = approach / distance;
    if (closing < TUNING.fullBounceSpeed) continue;
    ticks = Math.min(ticks, Math.ceil((distance - 2 * CAR_REACH) / closing / TICK_SECONDS));
  }
  return clamp(ticks, SHORTEST_STRIDE, LONGEST_STRIDE) | 0;
}

/** Sets the command of a leader, and of each prospect before `end` that still shares its outcome. */
function decide(
  prospects: readonly Prospect[],
  leader: number,
  end: number,
  tactic: Tactic,
  now: number,
): void {
  const { outcome } = prospects[leader];
  const { cars } = outcome;
  const tick = now + outcome.ticks;
  const quarry = cars[1].phase === 'driving' ? cars[1] : undefined;
  for (let i = leader; i < end; i++) {
    const prospect = prospects[i];
    if (prospect.outcome !== outcome) continue;
    const isSameWay = i > leader && goAlike(tactic.manoeuvre, prospect.manoeuvre);
    tactic.manoeuvre = prospect.manoeuvre;
    tactic.startTick = prospect.startTick;
    if (!isSameWay) findWay(outcome, tactic, tick, cars[0], quarry);
    followWay(outcome, tactic, tick, cars[0], quarry, prospect.command);
  }
}

function goAlike(a: Manoeuvre, b: Manoeuvre): boolean {
  return a.goal === b.goal && a.boosts === b.boosts;
}

/** Moves all but the bot's own car, which is the same whatever the bot has just decided. */
function beginStride(outcome: Outcome, { habits }: Outlook, horizon: number): void {
  const { cars, obstacles, isStill } = outcome;
  const ticks = (outcome.stride = Math.min(chooseStride(outcome), horizon - outcome.ticks));
  for (let i = 0; !isStill && i < obstacles.length; i++) {
    obstacles[i].heading += obstacles[i].spin * ticks * TICK_SECONDS;
  }
  for (let i = 1; i < cars.length; i++) {
    const rival = cars[i];
    if (rival.phase !== 'driving') continue;
    predict(outcome, habits[rival.id], rival, cars[0], rivalCommand);
    drive(outcome, rival, rivalCommand, ticks);
  }
}

function endStride(outcome: Outcome, command: Command): void {
  const { cars, arena, stride } = outcome;
  drive(outcome, cars[0], command, stride);
  collide(outcome, stride);
  outcome.ticks += stride;
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    if (car.phase === 'driving' && isOffDeck(arena, car, outcome.ticks)) car.phase = 'falling';
  }
}

function keepScore(outcome: Outcome, outlook: Outlook, tactic: Tactic, horizon: number): void {
  const { jammed, ring, prize } = tactic;
  const ticks = outcome.stride;
  const own = outcome.cars[0];
  if (jammed)
    outcome.travel += (bearingOfRival(own, outlook.car, bearing).distance * ticks) / horizon;
  if (ring) outcome.ringTicks += ticks * (countIn(ring, own) - countIn(ring, outcome.cars[1]));
  if (prize) {
    const distance = length(prize.x - own.x, prize.z - own.z);
    outcome.prizeDistance = Math.min(outcome.prizeDistance, distance);
  }
}
