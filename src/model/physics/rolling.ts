import { length } from '../arithmetic';
import type { Ball } from '../state';
import { TUNING } from '../tuning';
import { TICK_SECONDS } from './driving';

/** Slower than this, the ball stops rolling or bouncing. */
const RESTING_SPEED = 0.05;
const LEAST_BOUNCE_SPEED = 1.5;

/** Moves the ball. A match goes tick by tick; a forecast takes longer strides. */
export function rollBall(ball: Ball, ticks = 1): void {
  ball.kickerTicks += ticks;
  ball.quietTicks += ticks;
  const speed = length(ball.vx, ball.vz);
  const kept = speed < RESTING_SPEED ? 0 : Math.min(1, TUNING.ballTopSpeed / speed);
  const slowing = kept * (1 - TUNING.ballDrag * ticks);
  const seconds = ticks * TICK_SECONDS;
  // Adding 0 turns -0, which JSON would lose, into 0.
  ball.vx = ball.vx * slowing + 0;
  ball.vz = ball.vz * slowing + 0;
  ball.x += ball.vx * seconds;
  ball.z += ball.vz * seconds;
  if (ball.y === 0 && ball.vy === 0 && ball.fallTicks === 0) return;

  ball.vy -= TUNING.gravity * seconds;
  ball.y += ball.vy * seconds;
  if (ball.y > 0 || ball.fallTicks > 0) return;
  ball.y = 0;
  ball.vy = -ball.vy > LEAST_BOUNCE_SPEED ? -ball.vy * TUNING.ballBounce : 0;
}
