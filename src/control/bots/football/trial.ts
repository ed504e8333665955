import { createArena } from '../../../model/arenas';
import { length } from '../../../model/arithmetic';
import { createBall, nearestGoal } from '../../../model/ball';
import { idleCommand } from '../../../model/command';
import { copyBall } from '../../../model/copy';
import { edgeDistance } from '../../../model/deck';
import { collide } from '../../../model/physics/collisions';
import { drive } from '../../../model/physics/driving';
import { rollBall } from '../../../model/physics/rolling';
import type { Ball, Car, MatchState, Rink } from '../../../model/state';
import { createDouble, standIn } from '../doubles';
import { driveAt } from '../steering';
import { runPlay, type Attack } from './plays';

/** What a striker cares about, in metres of the ball's progress. */
const WORTH = {
  goal: 60,
  conceding: 90,
  fall: 14,
  /** For each metre between the car and the spot behind the ball. */
  distance: 0.8,
  /** For each tick that a goal waits. */
  delay: 0.15,
};
const BEHIND_METRES = 3;
/** A move is played out for this long besides the level's foresight, up to the most; then the ball's run. */
const LEAST_TICKS = 25;
const MOST_TICKS = 90;
const RUN_OUT_TICKS = 56;
const STRIDE = { near: 3, far: 7 };
const NEAR_METRES = 4.5;

const command = idleCommand();

/** Plays an attack out with the game's own physics, on a rink of the bot's own. */
export class Trial implements Rink {
  arena = createArena('canyon');
  /** The striker's double, and those of the rivals nearest the ball and nearest their goal. */
  readonly cars = [createDouble(), createDouble(), createDouble()];
  readonly obstacles = [];
  readonly ball = createBall();

  /** How much the striker would like what comes of it. `seen` is where it believes the ball to be. */
  weigh(state: MatchState, attack: Attack, seen: Ball, cast: readonly (Car | undefined)[]): number {
    const { cars, ball } = this;
    const own = cars[0];
    this.arena = state.arena;
    for (let i = 0; i < cars.length; i++) standIn(cast[i], cars[i]);
    copyBall(seen, ball);
    const horizon = Math.min(LEAST_TICKS + attack.level.foresightTicks, MOST_TICKS);
    let ticks = 0;
    while (ticks < horizon && !this.isBallOut) ticks += this.playStride(attack);
    const standing =
      own.phase === 'driving' ? -WORTH.distance * this.wayBehindBall(attack) : -WORTH.fall;

    own.phase = cars[1].phase = 'out';
    for (; ticks < horizon + RUN_OUT_TICKS && !this.isBallOut; ticks += STRIDE.far) {
      rollBall(ball, STRIDE.far);
      collide(this, STRIDE.far);
    }
    const { home, target } = attack;
    if (this.isBallOut) {
      const isScored = nearestGoal(state.goals, ball) === target;
      return (isScored ? WORTH.goal : -WORTH.conceding) + (isScored ? -ticks : ticks) * WORTH.delay;
    }
    return (
      standing +
      length(ball.x - home.x, ball.z - home.z) / 2 -
      length(ball.x - target.x, ball.z - target.z) / 2
    );
  }

  private get isBallOut(): boolean {
    return edgeDistance(this.arena, this.ball.x, this.ball.z) < 0;
  }

  /** Returns its length, which is short where the car may hit the ball. */
  private playStride(attack: Attack): number {
    const { arena, ball, cars } = this;
    const own = cars[0];
    const ticks = length(ball.x - own.x, ball.z - own.z) < NEAR_METRES ? STRIDE.near : STRIDE.far;
    if (own.phase === 'driving') {
      runPlay(arena, attack, own, ball, command);
      drive(this, own, command, ticks);
    }
    if (cars[1].phase === 'driving') {
      driveAt(cars[1], ball, command);
      command.boost = false;
      drive(this, cars[1], command, ticks);
    }
    rollBall(ball, ticks);
    collide(this, ticks);
    if (edgeDistance(arena, own.x, own.z) < 0) own.phase = 'falling';
    return ticks;
  }

  private wayBehindBall({ target }: Attack): number {
    const { ball, cars } = this;
    const back = BEHIND_METRES / (length(ball.x - target.x, ball.z - target.z) + Number.EPSILON);
    return length(
      ball.x + (ball.x - target.x) * back - cars[0].x,
      ball.z + (ball.z - target.z) * back - cars[0].z,
    );
  }
}
