import { length } from '../../../model/arithmetic';
import { BALL_RADIUS, CAR_RADIUS, CAR_REACH } from '../../../model/bodies';
import type { Command } from '../../../model/command';
import type { Ball, Car, Goal, Spot } from '../../../model/state';
import { goRound, type Circle } from '../../../model/way-round';

/** Nearer its own goal than this, a car takes care. */
const DANGER_METRES = 20;
const BRAKING_SECONDS = 0.2;
const MARGIN = 0.25;
/** The cosine of the angle from its own goal within which a touch is a danger. */
const GOALWARD = 0.1;
/** With the ball this far to its side, a car may drive on past. */
const CLEARANCE = BALL_RADIUS + CAR_RADIUS + 0.15;
/** The side on which it passes the ball leans this many metres the way that it is already facing. */
const LEAN_METRES = 2.5;

const leaning: Spot = { x: 0, z: 0 };

/** Moves a mark aside if the ball lies in the way to it. Without the lean, a car would dither. */
export function goRoundBall(ball: Circle, car: Car, mark: Spot): void {
  const x = mark.x - car.x;
  const z = mark.z - car.z;
  const lean = (LEAN_METRES * (car.noseX * z - car.noseZ * x)) / (x * x + z * z + Number.EPSILON);
  const leanX = (leaning.x = mark.x + z * lean);
  const leanZ = (leaning.z = mark.z - x * lean);
  const { x: markX, z: markZ } = mark;
  goRound(ball, car, mark);
  if (mark.x === markX && mark.z === markZ) return;
  goRound(ball, car, leaning);
  if (leaning.x === leanX && leaning.z === leanZ) return;
  mark.x = leaning.x;
  mark.z = leaning.z;
}

/** Backs off from a ball that the car is about to knock toward its own goal. */
export function shunOwnGoal(car: Car, ball: Ball, home: Goal, command: Command): void {
  const x = ball.x - car.x;
  const z = ball.z - car.z;
  const metres = length(x, z) + Number.EPSILON;
  const closing = ((car.vx - ball.vx) * x + (car.vz - ball.vz) * z) / metres;
  const reach = BALL_RADIUS + CAR_REACH + MARGIN + Math.max(0, closing) * BRAKING_SECONDS;
  if (metres > reach) return;
  const toHome = length(home.x - ball.x, home.z - ball.z);
  const goalward = ((home.x - ball.x) * x + (home.z - ball.z) * z) / metres;
  if (toHome > DANGER_METRES || goalward < GOALWARD * toHome) return;

  command.boost = false;
  if (Math.abs(x * car.noseZ - z * car.noseX) > CLEARANCE) return;
  command.throttle = x * car.noseX + z * car.noseZ > 0 ? -1 : 1;
}
