import { cloneObstacle, createArena } from '../../model/arenas';
import { clamp, length } from '../../model/arithmetic';
import { CAR_REACH } from '../../model/bodies';
import { idleCommand } from '../../model/command';
import { copyObstacle } from '../../model/copy';
import { isOffDeck } from '../../model/deck';
import { collide } from '../../model/physics/collisions';
import { drive, TICK_SECONDS } from '../../model/physics/driving';
import type { Car, MatchState, Rink } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { createDouble, standIn } from './doubles';
import { predict, type Habits } from './habits';
import { perform, type Tactic } from './manoeuvres';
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
  ticks: number;
  /** The nearest that the bot comes to its prize, and in a jam its mean distance from where it began. */
  prizeDistance: number;
  travel: number;
  /** Its ticks in the hill's ring, less its quarry's. */
  ringTicks: number;
}

/** Strides are long in the open, and shorten as cars close so that a hit is placed well. */
const LONGEST_STRIDE = 7;
const SHORTEST_STRIDE = 2;
/** It takes this long to see which way leads out of a jam, on ice above all. */
const ESCAPE_TICKS = 80;

// Working space. Nothing in it outlives a call.
const commands = [idleCommand(), idleCommand(), idleCommand()];
const bearing = createBearing();

export function createOutcome(): Outcome {
  return {
    arena: createArena('canyon'),
    cars: [createDouble(), createDouble(), createDouble()],
    obstacles: [],
    ticks: 0,
    prizeDistance: 0,
    travel: 0,
    ringTicks: 0,
  };
}

/** Plays a tactic out with the game's own physics, and fills in the outcome. */
export function forecast(
  state: MatchState,
  outlook: Outlook,
  tactic: Tactic,
  outcome: Outcome,
): void {
  setScene(outcome, state, outlook);
  const own = outcome.cars[0];
  const horizon = Math.max(tactic.level.foresightTicks, tactic.jammed ? ESCAPE_TICKS : 0);
  outcome.ticks = outcome.travel = outcome.ringTicks = 0;
  outcome.prizeDistance = Infinity;
  while (outcome.ticks < horizon && own.phase === 'driving') {
    const ticks = Math.min(chooseStride(outcome), horizon - outcome.ticks);
    decide(outcome, outlook, tactic, state.tick + outcome.ticks);
    advance(outcome, ticks);
    outcome.ticks += ticks;
    if (tactic.jammed) outcome.travel += (bearingOfRival(own, outlook.car, bearing).distance * ticks) / horizon;
    if (tactic.ring)
      outcome.ringTicks +=
        ticks * (countIn(tactic.ring, own) - countIn(tactic.ring, outcome.cars[1]));
    if (tactic.prize) {
      const distance = length(tactic.prize.x - own.x, tactic.prize.z - own.z);
      outcome.prizeDistance = Math.min(outcome.prizeDistance, distance);
    }
  }
}

function setScene(outcome: Outcome, { arena, obstacles }: MatchState, outlook: Outlook): void {
  outcome.arena = arena;
  standIn(outlook.car, outcome.cars[0]);
  standIn(outlook.quarry, outcome.cars[1]);
  standIn(outlook.bystander, outcome.cars[2]);
  if (outcome.obstacles.length !== obstacles.length)
    outcome.obstacles = obstacles.map(cloneObstacle);
  for (let i = 0; i < obstacles.length; i++) copyObstacle(obstacles[i], outcome.obstacles[i]);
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

function decide(outcome: Outcome, { habits }: Outlook, tactic: Tactic, tick: number): void {
  const { cars } = outcome;
  const quarry = cars[1].phase === 'driving' ? cars[1] : undefined;
  perform(outcome, tactic, tick, cars[0], quarry, commands[0]);
  for (let i = 1; i < cars.length; i++) {
    if (cars[i].phase === 'driving')
      predict(outcome, habits[cars[i].id], cars[i], cars[0], commands[i]);
  }
}

function advance(outcome: Outcome, ticks: number): void {
  const { cars, obstacles, arena } = outcome;
  for (let i = 0; i < obstacles.length; i++) {
    obstacles[i].heading += obstacles[i].spin * ticks * TICK_SECONDS;
  }
  for (let i = 0; i < cars.length; i++) {
    if (cars[i].phase === 'driving') drive(outcome, cars[i], commands[i], ticks);
  }
  collide(outcome, ticks);
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    if (car.phase === 'driving' && isOffDeck(arena, car, outcome.ticks + ticks))
      car.phase = 'falling';
  }
}
