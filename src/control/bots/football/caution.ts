import { length } from '../../../model/arithmetic';
import { BALL_RADIUS, CAR_REACH } from '../../../model/bodies';
import type { Command } from '../../../model/command';
import type { Ball, Car, Goal } from '../../../model/state';

/** Nearer its own goal than this, a car takes care. */
const DANGER_METRES = 20;
const BRAKING_SECONDS = 0.2;
const MARGIN = 0.25;
/** The cosine of the angle from its own goal within which a touch is a danger. */
const GOALWARD = 0.1;
/** With the ball this nearly square to its side, a car may drive on past. */
const ALONGSIDE = 0.35;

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

  const ahead = (x * car.noseX + z * car.noseZ) / metres;
  command.boost = false;
  if (Math.abs(ahead) > ALONGSIDE) command.throttle = ahead > 0 ? -1 : 1;
}
