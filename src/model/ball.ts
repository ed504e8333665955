import { NOBODY } from './events';
import { edgeDistance } from './deck';
import type { Mode } from './modes/mode';
import type { Ball, MatchState } from './state';

export function createBall(): Ball {
  return {
    x: 0,
    y: 0,
    z: 0,
    vx: 0,
    vy: 0,
    vz: 0,
    fallTicks: 0,
    kicker: NOBODY,
    stillX: 0,
    stillZ: 0,
    stillTicks: 0,
  };
}

/** Puts the ball on the centre spot, and finds the goals. */
export function setOutBall(state: MatchState): void {
  state.ball = Object.assign(state.ball ?? createBall(), createBall());
  state.goals = [0, 1].map((side) => ({ side, x: side ? 14 : -14, z: 0, halfWidth: 4 }));
}

/** The ball is out when its centre crosses an edge. */
export function judgeBall(state: MatchState, mode: Mode, ball: Ball): void {
  if (ball.fallTicks > 0) ball.fallTicks++;
  else if (edgeDistance(state.arena, ball.x, ball.z) < 0) {
    ball.fallTicks = 1;
    if (state.stage === 'playing') mode.scoreGoal?.(state, ball, state.goals[ball.x > 0 ? 1 : 0]);
  }
}
