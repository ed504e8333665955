// Every bot of a side reckons these alike from the state, so they need not talk.
import { length } from '../../../model/arithmetic';
import { NOBODY } from '../../../model/events';
import type { Ball, Car, MatchState, Spot } from '../../../model/state';

/** The ball is reckoned to be where it will roll to in this time. */
const LEAD_SECONDS = 0.35;
/** In metres of driving: for coming at the ball from the wrong side, and for facing away from it. */
const WRONG_SIDE_COST = 3.5;
const TURNING_COST = 1;
/** A person has the ball unless a bot is better placed by this much. */
const COURTESY = 4;
/** A person who has left the pedals alone for this long is not waited for. */
const PATIENCE_TICKS = 150;
/** One against one, a rival this much better placed has the ball, until it has lain for this long. */
const HEAD_START = 1.5;
const LYING_TICKS = 60;

export interface TeamRole {
  /** The one car of the side that goes for the ball, or NOBODY. */
  striker: number;
  isPersonsBall: boolean;
  /** Among the side's other bots, from 0 for the one nearest its own goal, who keeps it. */
  rank: number;
  others: number;
}

/** The people who are playing, as one bot has seen them. */
export class Courtesy {
  private readonly lastDriven: number[] = [];

  constructor(readonly people: readonly number[]) {}

  /** Call on every tick. Each kick-off gives everyone a fresh chance. */
  watch({ cars, tick, stage }: MatchState): void {
    for (let i = 0; i < this.people.length; i++) {
      const id = this.people[i];
      if (stage !== 'playing' || cars[id].throttle !== 0) this.lastDriven[id] = tick;
    }
  }

  isOwedTo({ id }: Car, tick: number): boolean {
    return this.people.includes(id) && tick - (this.lastDriven[id] ?? 0) < PATIENCE_TICKS;
  }
}

/** Metres, more or less, that a car must drive to hit the ball toward a target. */
function wayToShoot(car: Car, ball: Ball, target: Spot): number {
  const x = ball.x + ball.vx * LEAD_SECONDS - car.x;
  const z = ball.z + ball.vz * LEAD_SECONDS - car.z;
  const metres = length(x, z) + Number.EPSILON;
  const shotX = target.x - ball.x;
  const shotZ = target.z - ball.z;
  const inLine = (x * shotX + z * shotZ) / metres / (length(shotX, shotZ) + Number.EPSILON);
  const facing = (x * car.noseX + z * car.noseZ) / metres;
  return metres + WRONG_SIDE_COST * (1 - inLine) + TURNING_COST * (1 - facing);
}

/** With no one behind it, a car that cannot get there first drops back, unless the ball is left lying. */
function isBeatenToBall({ goals }: MatchState, ball: Ball, rival: Car, way: number): boolean {
  if (rival.phase !== 'driving' || ball.stillTicks > LYING_TICKS) return false;
  return wayToShoot(rival, ball, goals[1 - rival.side]) + HEAD_START < way;
}

export function findRole(
  state: MatchState,
  ball: Ball,
  car: Car,
  courtesy: Courtesy,
  role: TeamRole,
): void {
  const { cars, goals, tick } = state;
  let least = Infinity;
  role.striker = NOBODY;
  for (let id = 0; id < cars.length; id++) {
    if (cars[id].side !== car.side || cars[id].phase !== 'driving') continue;
    const isOwed = courtesy.isOwedTo(cars[id], tick);
    const way = wayToShoot(cars[id], ball, goals[1 - car.side]) - (isOwed ? COURTESY : 0);
    if (way >= least) continue;
    least = way;
    role.striker = id;
    role.isPersonsBall = isOwed;
  }

  if (cars.length === 2 && isBeatenToBall(state, ball, cars[1 - car.id], least))
    role.striker = NOBODY;

  const home = goals[car.side];
  const fromHome = length(car.x - home.x, car.z - home.z);
  role.rank = role.others = 0;
  for (let id = 0; id < cars.length; id++) {
    const mate = cars[id];
    if (mate === car || mate.side !== car.side || mate.phase !== 'driving') continue;
    if (id === role.striker || courtesy.people.includes(id)) continue;
    role.others++;
    if (length(mate.x - home.x, mate.z - home.z) < fromHome) role.rank++;
  }
}
