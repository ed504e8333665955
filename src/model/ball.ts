import { ARENAS } from './arenas';
import { cos, FULL_TURN, length, sin } from './arithmetic';
import { edgeDistance } from './deck';
import { NOBODY } from './events';
import { APOTHEM, hexDistance } from './hexagon';
import type { Segment } from './layout/polygons';
import type { Mode } from './modes/mode';
import { nextRandom } from './random';
import type { Arena, Ball, Goal, MatchState, Spot } from './state';
import { TUNING } from './tuning';

/** A ball that stays within this many metres of one spot is going nowhere. */
const STILL_RADIUS = 2;
/** It leaps across the deck at this share of the speed with which it rises. */
const LEAP_SHARE = 0.75;
const LEAP_STRENGTH = 0.6;
/** A lost ball comes back from this height. */
const RETURN_HEIGHT = 9;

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
    kickerTicks: 0,
    quietTicks: 0,
    stillX: 0,
    stillZ: 0,
    stillTicks: 0,
  };
}

/** Puts the ball on the centre spot, and finds the goals. */
export function setOutBall(state: MatchState): Ball {
  state.goals = ARENAS[state.arena.id].goals.map((_, side) => ({ side, x: 0, z: 0, halfWidth: 0 }));
  fitGoals(state);
  return (state.ball = Object.assign(state.ball ?? createBall(), createBall()));
}

/** On a pitch that closes in, the goals come in with the edge. */
export function fitGoals({ arena, goals }: MatchState): void {
  for (let side = 0; side < goals.length; side++) {
    const mouth = ARENAS[arena.id].goals[side];
    const share = shareOnDeck(arena, mouth);
    goals[side].x = mouth.x * share + 0;
    goals[side].z = mouth.z * share + 0;
    goals[side].halfWidth = mouth.halfLength * share;
  }
}

function shareOnDeck({ radius }: Arena, { x, z, axisX, axisZ, halfLength }: Segment): number {
  const furthestPost = Math.max(
    hexDistance(x + axisX * halfLength, z + axisZ * halfLength),
    hexDistance(x - axisX * halfLength, z - axisZ * halfLength),
  );
  return Math.min(1, (radius * APOTHEM) / furthestPost);
}

/** Wherever a ball leaves the deck, it is in this goal. */
export function nearestGoal(goals: readonly Goal[], { x, z }: Spot): Goal | undefined {
  if (goals.length === 0) return undefined;
  const isFirst = length(goals[0].x - x, goals[0].z - z) < length(goals[1].x - x, goals[1].z - z);
  return goals[isFirst ? 0 : 1];
}

/** The ball is out when its centre crosses an edge. */
export function judgeBall(state: MatchState, mode: Mode, ball: Ball): void {
  const isInPlay = state.stage === 'playing';
  if (ball.fallTicks > 0) {
    if (++ball.fallTicks > TUNING.fallTicks && isInPlay) setOutBall(state).y = RETURN_HEIGHT;
  } else if (edgeDistance(state.arena, ball.x, ball.z) < 0) {
    ball.fallTicks = 1;
    ball.vy = Math.min(ball.vy, 0);
    const goal = nearestGoal(state.goals, ball);
    if (goal && isInPlay) mode.scoreGoal?.(state, ball, goal);
  } else if (isInPlay && mode.scoreGoal) {
    keepMoving(state, ball);
  }
}

/** A ball that is pinned or forgotten leaps over the cars: toward the middle, or from there any way. */
function keepMoving({ random, events }: MatchState, ball: Ball): void {
  const isStill = length(ball.x - ball.stillX, ball.z - ball.stillZ) < STILL_RADIUS;
  if (isStill && ++ball.stillTicks < TUNING.ballPatienceTicks) return;
  ball.stillX = ball.x;
  ball.stillZ = ball.z;
  ball.stillTicks = 0;
  if (!isStill) return;

  const whim = FULL_TURN * nextRandom(random);
  const x = STILL_RADIUS * sin(whim) - ball.x;
  const z = STILL_RADIUS * cos(whim) - ball.z;
  const scale = (LEAP_SHARE * TUNING.ballLeapSpeed) / (length(x, z) + Number.EPSILON);
  ball.vx = x * scale;
  ball.vz = z * scale;
  ball.vy = TUNING.ballLeapSpeed;
  events.push({ type: 'kick', car: NOBODY, x: ball.x, z: ball.z, strength: LEAP_STRENGTH });
}
