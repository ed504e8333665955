// Where the cars wait that are not going for the ball.
import { clamp, length, sin } from '../../../model/arithmetic';
import { safeDistance } from '../../../model/deck';
import type { Ball, Car, MatchState, Spot } from '../../../model/state';
import type { TeamRole } from './roles';

/** A keeper stands this share of the way out to the ball, and at least these metres from its goal. */
const KEEPER = { share: 0.55, nearest: 2.6 };
/** And at most these, or a rush of rivals gets past it. In a pair it is also the only support. */
const FURTHEST_OUT = { usual: 4, inAPair: 13 };
/** By rank after the keeper: metres up the pitch from the ball, and to one side of the pitch's middle. */
const SUPPORT = [
  { up: -6.5, aside: 2.5 },
  { up: -2, aside: -6 },
  { up: 5, aside: 6 },
  { up: 7, aside: -4 },
  { up: -9, aside: -5 },
];
/** In defence they keep out of the keeper's way: this far ahead of the ball, or near the halfway line. */
const OUTLET = { ahead: 5, up: -2 };
/** A waiting car keeps on the move, which has it ready to go. */
const SWAY = { metres: 1.7, alone: 0.7, radiansPerTick: 0.028 };
const MARGIN = 2.2;
const DRAWING_IN = 0.88;
const MOST_DRAWS = 8;

export function markPost(
  state: MatchState,
  ball: Ball,
  car: Car,
  role: TeamRole,
  mark: Spot,
): void {
  const home = state.goals[car.side];
  const half = length(home.x, home.z) + Number.EPSILON;
  const upX = -home.x / half;
  const upZ = -home.z / half;
  const sway =
    (state.cars.length > 2 ? SWAY.metres : SWAY.alone) *
    sin(state.tick * SWAY.radiansPerTick + car.id);
  const ballUp = ball.x * upX + ball.z * upZ;
  const ballAside = ball.x * upZ - ball.z * upX;
  let up: number;
  let aside: number;
  if (role.rank === 0) {
    const ballOut = Math.max(1, ballUp + half);
    const furthest = state.cars.length >> 1 === 2 ? FURTHEST_OUT.inAPair : FURTHEST_OUT.usual;
    const out = clamp(ballOut * KEEPER.share, KEEPER.nearest, furthest);
    up = out - half;
    aside = clamp(ballAside * Math.min(1, out / ballOut), -home.halfWidth, home.halfWidth);
  } else {
    const post = SUPPORT[(role.rank - 1) % SUPPORT.length];
    up = Math.max(ballUp + post.up, Math.min(ballUp + OUTLET.ahead, OUTLET.up));
    aside = post.aside + ballAside / 4;
  }
  mark.x = upX * up + upZ * (aside + sway);
  mark.z = upZ * up - upX * (aside + sway);
  for (
    let draws = 0;
    draws < MOST_DRAWS && safeDistance(state.arena, mark.x, mark.z) < MARGIN;
    draws++
  ) {
    mark.x *= DRAWING_IN;
    mark.z *= DRAWING_IN;
  }
}
