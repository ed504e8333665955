import { clamp, length } from '../../../model/arithmetic';
import { BALL_RADIUS, CAR_REACH } from '../../../model/bodies';
import type { Command } from '../../../model/command';
import type { Arena, Ball, Car, Goal, Spot } from '../../../model/state';
import type { Circle } from '../../../model/way-round';
import { brakeAtEdge } from '../edge-assist';
import type { Level } from '../levels';
import { bearingOf, createBearing, driveAt } from '../steering';
import { goRoundBall, shunOwnGoal } from './caution';

/** One way to go for the ball. */
export interface Play {
  /** A shot gets behind the ball first, a poke goes straight at it, and a retreat gets goal-side. */
  kind: 'shot' | 'poke' | 'retreat';
  /** Where a shot is aimed, in half-widths of the goal from its middle. Far out is off a rail. */
  aside: number;
  boosts: boolean;
}

/** What a striker is trying to do, and with what skill. */
export interface Attack {
  play: Play;
  level: Level;
  mayBoost: boolean;
  home: Goal;
  target: Goal;
}

const play = (kind: Play['kind'], aside = 0, boosts = true): Play => ({ kind, aside, boosts });

/** From the plainest to the most cunning: a level knows the first so many. */
export const PLAYS: readonly Play[] = [
  play('shot'),
  play('poke'),
  play('retreat'),
  play('shot', 0, false),
  play('shot', 3.5),
  play('shot', -3.5),
  play('poke', 0, false),
  play('shot', 0.7),
  play('shot', -0.7),
  play('shot', 8),
  play('shot', -8),
];

const TOUCHING = BALL_RADIUS + CAR_REACH;
/** In line with its shot, a car drives at a mark this far behind the ball's middle. */
const STRIKING_DEPTH = 1.5;
/** For each metre that it is out of line, the mark moves back by this much, up to the limit. */
const RUN_UP = { share: 0.7, most: 2.6 };
const CLOSING_SPEED = 13;
const LONGEST_LEAD_SECONDS = 0.7;
/** About what a hit adds to the ball's speed, which tells how far to aim off for its drift. */
const KICK_SPEED = 18;
const BOOST = { range: 6, width: 0.6 };
const RETREAT_METRES = 6;

const mark: Spot = { x: 0, z: 0 };
const meeting: Circle = { x: 0, z: 0, radius: TOUCHING + 0.5 };
const bearing = createBearing();

/** One tick of a play. The same code drives the car and its double in a trial. */
export function runPlay(
  arena: Arena,
  attack: Attack,
  car: Car,
  ball: Ball,
  command: Command,
): void {
  const { play, level } = attack;
  const gap = Math.max(0, length(ball.x - car.x, ball.z - car.z) - TOUCHING);
  const seconds = level.lead * Math.min(LONGEST_LEAD_SECONDS, gap / CLOSING_SPEED);
  mark.x = meeting.x = ball.x + ball.vx * seconds;
  mark.z = meeting.z = ball.z + ball.vz * seconds;
  let isInLine = play.kind === 'poke';
  if (play.kind === 'shot') isInLine = markShot(attack, car, ball);
  else if (play.kind === 'retreat') markRetreat(attack.home);
  if (!isInLine) goRoundBall(meeting, car, mark);

  driveAt(car, mark, command);
  command.throttle *= level.throttle;
  const { ahead, right } = bearingOf(car, mark, bearing);
  const isAimed = isInLine && ahead > 0 && ahead < BOOST.range && Math.abs(right) < BOOST.width;
  command.boost = isAimed && play.boosts && attack.mayBoost && car.cooldownTicks === 0;
  shunOwnGoal(car, ball, attack.home, command);
  brakeAtEdge(arena, car, command);
}

/** Moves the mark behind the ball, and tells whether the car is near enough in line to go through. */
function markShot({ play, level, target }: Attack, car: Car, ball: Ball): boolean {
  const aside = (play.aside * target.halfWidth) / (length(target.x, target.z) + Number.EPSILON);
  let x = target.x + target.z * aside - meeting.x;
  let z = target.z - target.x * aside - meeting.z;
  const drift = (level.lead * length(x, z)) / (KICK_SPEED + length(ball.vx, ball.vz));
  x -= ball.vx * drift;
  z -= ball.vz * drift;
  const metres = length(x, z) + Number.EPSILON;
  x /= metres;
  z /= metres;
  const behind = (meeting.x - car.x) * x + (meeting.z - car.z) * z;
  const outOfLine = Math.abs((meeting.x - car.x) * z - (meeting.z - car.z) * x);
  const isInLine = behind > outOfLine;
  const runUp = behind > 0 ? clamp(outOfLine * RUN_UP.share, 0, RUN_UP.most) : RUN_UP.most;
  const depth = isInLine ? Math.min(STRIKING_DEPTH + runUp, behind * 0.6) : STRIKING_DEPTH + runUp;
  mark.x -= x * depth;
  mark.z -= z * depth;
  return isInLine;
}

function markRetreat(home: Goal): void {
  const metres = length(home.x - mark.x, home.z - mark.z) + Number.EPSILON;
  const share = Math.min(RETREAT_METRES / metres, 0.7);
  mark.x += (home.x - mark.x) * share;
  mark.z += (home.z - mark.z) * share;
}
